import { arc, curve, distance, dotsAlong, dotsWithin, isInside, path } from './sketch.js';
const EYE = [57, -7];
const FILL_DOTS = 600;
function drawOutline() {
    return [
        // The brow, the back and the small fin on it.
        ...curve(100, 3, 99, -9, 91, -22, 73, -31, 48, -34, 22, -32, 0, -26, -13, -20.5),
        ...curve(-13, -20.5, -19, -22, -26, -21.5),
        ...curve(-26, -21.5, -26, -16, -31, -11, -43, -6, -55, -7, -63, -13, -66, -21),
        // The flukes.
        ...curve(-66, -21, -57, -28, -53, -39, -56, -52),
        ...curve(-56, -52, -63, -45, -73, -41, -77, -33),
        ...curve(-77, -33, -86, -35, -97, -31, -108, -32),
        ...curve(-108, -32, -102, -21, -91, -16, -80, -16),
        // The belly and the jaw.
        ...curve(-80, -16, -76, -2, -64, 12, -44, 23, -16, 31, 12, 35),
        ...curve(12, 35, 42, 36, 68, 32, 87, 23, 97, 12, 100, 3),
    ];
}
function drawYoung() {
    const back = curve(50, 4, 45, -12, 26, -20, 2, -16, -18, -5, -29, -6, -32, -13);
    const flukes = path(-32, -13, -24, -20, -25, -29, -38, -20, -53, -20, -47, -11, -39, -10);
    const belly = curve(-39, -10, -34, 4, -18, 15, 6, 20, 30, 19, 45, 13, 50, 4);
    const mouth = curve(49, 6, 40, 8, 30, 6);
    return [...dotsAlong([back, flukes, belly, mouth], 88), [26, -5], [27, -5]];
}
function drawWhale() {
    const outline = drawOutline();
    const flipper = [...curve(39, 19, 35, 31, 22, 44, 2, 51), ...curve(2, 51, 7, 42, 15, 31, 20, 20)];
    const mouth = curve(99, 5, 88, 9, 74, 10.5, 60, 9, 50, 4);
    const pleats = [curve(89, 16, 70, 19.5, 46, 19), curve(77, 24.5, 62, 27.5, 43, 27.5)];
    const paleBelly = [
        ...curve(110, 2, 88, 8, 70, 9, 50, 9, 30, 15, 0, 20, -30, 18, -55, 13),
        ...path(-70, 60, 110, 60),
    ];
    const eye = [EYE, ...dotsAlong([arc(EYE, 0.9), arc(EYE, 1.7)], 15)];
    const fin = dotsAlong([flipper], 48);
    const lines = [
        ...eye,
        ...fin,
        ...dotsAlong([outline], 300).filter((dot) => !isInside(dot, flipper)),
        ...dotsAlong([mouth], 26),
        ...dotsAlong(pleats, 34),
    ];
    const isClear = (dot) => distance(dot, EYE) > 9.5 &&
        !isInside(dot, paleBelly) &&
        lines.every(([x, y]) => (x - dot[0]) ** 2 + (y - dot[1]) ** 2 > 5);
    return {
        name: 'whale',
        body: [...lines, ...dotsWithin(outline, FILL_DOTS, isClear)],
        lineCount: lines.length,
        eye: [0, eye.length],
        fin: [eye.length, eye.length + fin.length],
        young: drawYoung(),
    };
}
function onFirstUse(name, draw) {
    let drawn;
    const skin = { name };
    for (const key of ['body', 'lineCount', 'eye', 'fin', 'young']) {
        Object.defineProperty(skin, key, { enumerable: true, get: () => (drawn ??= draw())[key] });
    }
    return skin;
}
/** It is drawn on first use, so a command that shows no whale does not wait for one. */
export const whale = onFirstUse('whale', drawWhale);
