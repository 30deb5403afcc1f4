// Answers the pairs in pairs.txt with the real Phaser. See record.py.
/* eslint-env node */
"use strict";

const { Circle, Intersects, Line, Polygon, Rectangle, Triangle } = require("phaser/src/geom");
const Body = require("phaser/src/physics/arcade/Body");
const World = require("phaser/src/physics/arcade/World");
const { version } = require("phaser/package.json");

const rect = numbers => new Rectangle(...numbers);
const circle = numbers => new Circle(...numbers);
const line = numbers => new Line(...numbers);
const ray = ([x, y, dx, dy]) => new Line(x, y, x + dx, y + dy);
const triangle = numbers => new Triangle(...numbers);
const isTriangle = numbers => numbers.length === 6;

const geom = {
    "rect rect": (a, b) => Intersects.RectangleToRectangle(rect(a), rect(b)),
    "rect point": (a, b) => rect(a).contains(...b),
    "circle point": (a, b) => circle(a).contains(...b),
    "circle circle": (a, b) => Intersects.CircleToCircle(circle(a), circle(b)),
    "circle rect": (a, b) => Intersects.CircleToRectangle(circle(a), rect(b)),
    "point segment": ([x, y], b) => Intersects.PointToLineSegment({ x, y }, line(b)),
    "segment segment": (a, b) => Intersects.LineToLine(line(a), line(b)),
    "segment circle": (a, b) => Intersects.LineToCircle(line(a), circle(b)),
    "segment rect": (a, b) => Intersects.LineToRectangle(line(a), rect(b)),
    "ray segment": (a, b) => Intersects.GetLineToLine(ray(a), line(b), true),
    "polygon point": (a, b) => new Polygon(a).contains(...b),
    "segment polygon": (a, b) => Intersects.GetLineToPolygon(line(a), new Polygon(b), false),
    "ray polygon": (a, b) => Intersects.GetLineToPolygon(ray(a), new Polygon(b), true),
    "polygon circle": (a, b) => isTriangle(a) ? Intersects.TriangleToCircle(triangle(a), circle(b)) : undefined,
    "rect polygon": (a, b) => isTriangle(b) ? Intersects.RectangleToTriangle(rect(a), triangle(b)) : undefined,
    "polygon polygon": (a, b) =>
        isTriangle(a) && isTriangle(b) ? Intersects.TriangleToTriangle(triangle(a), triangle(b)) : undefined,
};

function box([x, y, width, height]) {
    const body = new Body({ defaults: {}, bounds: new Rectangle() });
    body.position.set(x, y);
    return body.setSize(width, height, false);
}
const disc = ([x, y, radius]) => box([x - radius, y - radius, 0, 0]).setCircle(radius);

const arcade = {
    "rect rect": (a, b) => World.prototype.intersects(box(a), box(b)),
    "circle rect": (a, b) => World.prototype.intersects(disc(a), box(b)),
    "circle circle": (a, b) => World.prototype.intersects(disc(a), disc(b)),
    "rect point": (a, b) => box(a).hitTest(...b),
    "circle point": (a, b) => disc(a).hitTest(...b),
};

function letterFor(functions, text) {
    const words = text.split(" ");
    const take = () => ({ kind: words.shift(), numbers: words.splice(0, Number(words.shift())).map(Number) });
    const pair = [take(), take()];
    const [a, b] = functions[`${pair[0].kind} ${pair[1].kind}`] ? pair : pair.reverse();
    const answer = functions[`${a.kind} ${b.kind}`]?.(a.numbers, b.numbers);
    if (answer === undefined) return "-";
    return answer ? "H" : "m";
}

const pairs = require("fs").readFileSync("pairs.txt", "utf8").trim().split("\n");
for (const [name, functions] of [["phaser", geom], ["phaser-arcade", arcade]]) {
    console.log("answers", name, version, pairs.map(text => letterFor(functions, text)).join(""));
}
