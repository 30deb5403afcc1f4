// The mutation test's own judge, which shares no code and no cases with the checker. It is a harness for a worker.
// It answers "wrong" if a function throws or errs on shapes that do not merely touch, and "right" otherwise.
(request) => {
    const { task, source, call } = JSON.parse(request);
    let seed = 12345;
    const upTo = (limit) => (seed = (seed * 48271) % 2147483647) % limit;

    function shape(kind, unit) {
        const [left, top] = [(upTo(21) - 10) * unit, (upTo(21) - 10) * unit];
        const [w, h, r] = [1 + upTo(14), 1 + upTo(14), 1 + upTo(9)].map((size) => size * unit);
        if (kind === 'point') return { x: left, y: top };
        if (kind === 'circle') return { x: left, y: top, r, radius: r };
        const [ox, oy] = task.endsWith('origin') ? [upTo(7) * unit, upTo(7) * unit] : [0, 0];
        return {
            x: left + ox,
            y: top + oy,
            w,
            h,
            width: w,
            height: h,
            origin_x: ox,
            origin_y: oy,
            left,
            top,
            right: left + w,
            bottom: top + h,
        };
    }

    /** Negative for an overlap, zero for touching. */
    function separation(a, b) {
        const gap = (low, high, at) =>
            Math.max((a[low] ?? a[at]) - (b[high] ?? b[at]), (b[low] ?? b[at]) - (a[high] ?? a[at]));
        const gaps = [gap('left', 'right', 'x'), gap('top', 'bottom', 'y')];
        const reach = (a.r ?? 0) + (b.r ?? 0);
        return reach === 0 ? Math.max(...gaps) : Math.max(gaps[0], 0) ** 2 + Math.max(gaps[1], 0) ** 2 - reach ** 2;
    }

    try {
        const test = new Function(`${source}\nreturn (a, b) => ${call};`)();
        for (let count = 0; count < 30000; count++) {
            const [a, b] = task.split('-', 2).map((kind) => shape(kind, [1, 1 / 8, 7][count % 3]));
            const apart = separation(a, b);
            if (apart !== 0 && Boolean(test(a, b)) !== apart < 0) return 'wrong';
        }
        return 'right';
    } catch {
        return 'wrong';
    }
};
