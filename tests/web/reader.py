"""A screen reader's view of the page: Chromium's accessibility tree, and the few things that can be asked of a node."""
import re

from browser import wait_for


class Node:
    def __init__(self, raw, nodes):
        self.role = raw.get("role", {}).get("value", "")
        self.name = raw.get("name", {}).get("value", "")
        self.value = raw.get("value", {}).get("value", "")
        self.description = raw.get("description", {}).get("value", "")
        self.states = {each["name"]: each["value"].get("value") for each in raw.get("properties", [])}
        self.identity = raw.get("backendDOMNodeId")
        self.children = list(self.exposed(raw, nodes))

    @staticmethod
    def exposed(raw, nodes):
        for child in (nodes[key] for key in raw.get("childIds", []) if key in nodes):
            if child["ignored"] or child["role"]["value"] in ("generic", "InlineTextBox"):
                yield from Node.exposed(child, nodes)
            else:
                yield Node(child, nodes)

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()

    def all(self, role, name=""):
        """`name` is a regular expression for the start of the name."""
        return [node for node in self.walk() if node.role == role and re.match(name, node.name)]

    def text(self):
        """All that would be read out, a line for each node."""
        return "\n".join(f"{node.name} {node.value} {node.description}".strip() for node in self.walk()
                         if node.role == "StaticText" or not node.all("StaticText", re.escape(node.name) + "$"))

    def outline(self, depth=0):
        line = f"{'  ' * depth}{self.role} {self.name!r} {self.value} {self.description}".rstrip()
        inner = [child for child in self.children if (child.role, child.name) != ("StaticText", self.name)]
        return "\n".join([line, *(child.outline(depth + 1) for child in inner)])


class Reader:
    def __init__(self, browser):
        self.browser = browser
        browser.command("Accessibility.enable")

    def tree(self):
        """Once the page asks for no more frames."""
        wait_for(lambda: self.browser.run("return frameCount.asked === frameCount.drawn"), lambda: "it keeps drawing")
        raw = self.browser.command("Accessibility.getFullAXTree")["nodes"]
        return Node(raw[0], {node["nodeId"]: node for node in raw})

    def find(self, role, name=""):
        return wait_for(lambda: self.tree().all(role, name), lambda: f"{role} {name} in\n{self.tree().outline()}")[0]

    def focused(self):
        return [node for node in self.tree().walk() if node.states.get("focused")][-1]

    def said(self):
        """The last words of each live region."""
        regions = self.tree().all("status")
        return "\n".join(self.call(node, "function () { return this.textContent; }") for node in regions)

    def call(self, node, function, *arguments):
        element = self.browser.command("DOM.resolveNode", backendNodeId=node.identity)["object"]["objectId"]
        return self.browser.command("Runtime.callFunctionOn", objectId=element, functionDeclaration=function,
                                    arguments=[{"value": each} for each in arguments],
                                    returnByValue=True)["result"].get("value")

    # The DevTools protocol cannot send a node an action, so these do what Chromium does on getting one.

    def press(self, role, name):
        self.activate(self.find(role, name))

    def activate(self, node):
        self.call(node, "function () { this.click(); }")

    def press_until(self, button, role, name):
        while not (tree := self.tree()).all(role, name):
            self.activate(tree.all("button", button)[0])

    def focus(self, role, name):
        self.browser.command("DOM.focus", backendNodeId=self.find(role, name).identity)

    def set_value(self, role, name, value):
        self.call(self.find(role, name), """function (value) {
            this.value = value;
            for (const type of ['input', 'change']) this.dispatchEvent(new Event(type, { bubbles: true }));
        }""", str(value))
