#include "platform/web/browser_mirror.h"

#include <utility>

#include "platform/web/browser.h"

namespace hitbox {
namespace {

emscripten::val keysForBrowser(const std::vector<std::string>& keys) {
    emscripten::val list = emscripten::val::array();
    for (const std::string& key : keys) list.call<void>("push", key);
    return list;
}

emscripten::val nodeForBrowser(const std::string& key, const OutlineNode& node) {
    emscripten::val object = emscripten::val::object();
    object.set("key", key);
    object.set("role", std::string(kOutlineRoleNames[static_cast<size_t>(node.role)]));
    object.set("target", node.target);
    object.set("name", node.name);
    object.set("value", node.value);
    object.set("description", node.description);
    object.set("language", node.language);
    object.set("left", node.box.left);
    object.set("top", node.box.top);
    object.set("width", node.box.width());
    object.set("height", node.box.height());
    object.set("low", node.gauge.low);
    object.set("now", node.gauge.now);
    object.set("high", node.gauge.high);
    object.set("level", node.level);
    object.set("selected", node.selected);
    object.set("enabled", node.enabled);
    object.set("inert", node.inert);
    object.set("anchor", node.anchor);
    object.set("caret", node.caret);
    object.set("children", keysForBrowser(node.children));
    return object;
}

}  // namespace

InputEvent BrowserMirror::eventFor(const emscripten::val& request) {
    owesAnswer_ = true;
    const auto action = request["action"].as<std::string>();
    ControlRequest asked{.target = request["target"].as<std::string>()};
    if (action == "press") asked.action = ControlRequest::Action::Press;
    if (action == "scroll" || action == "slide") {
        asked.action = action == "scroll" ? ControlRequest::Action::Scroll : ControlRequest::Action::Slide;
        asked.number = request["number"].as<double>();
    }
    if (action == "edit") {
        asked.action = ControlRequest::Action::Edit;
        asked.text = request["text"].as<std::string>();
        asked.anchor = request["anchor"].as<size_t>();
        asked.caret = request["caret"].as<size_t>();
    }
    return InputEvent::asking(std::move(asked));
}

void BrowserMirror::send() {
    if (!waiting_) return;
    const OutlineChanges changes = changesBetween(sent_, *waiting_);
    const bool focusMoved = sent_.focus != waiting_->focus;
    sent_ = std::move(*waiting_);
    waiting_.reset();
    if (!std::exchange(owesAnswer_, false) && !focusMoved && changes.changed.empty() && changes.removed.empty()) return;
    emscripten::val changed = emscripten::val::array();
    for (const std::string& key : changes.changed) changed.call<void>("push", nodeForBrowser(key, sent_.nodes.at(key)));
    browser().call<void>("showOutline", changed, keysForBrowser(changes.removed), sent_.focus);
}

}  // namespace hitbox
