import { CHANNELS, TICKS_PER_SECOND, tickToMs } from '@tidepet/core';
import { paletteOf, WATER } from '@tidepet/dots';
import { formatClock } from '@tidepet/runtime';
import { columnsOf } from './columns.js';
/** In CSS pixels, as are all the sizes here. The labels in timeline.css line up with these. */
const MARKS_HEIGHT = 16;
const AXIS_HEIGHT = 18;
const COLUMN_WIDTH = 2;
const MIN_LABEL_GAP = 72;
const AXIS_STEPS_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21600];
const STRENGTH_STEPS = 4;
/** Calls `paint` for each run of columns that have the same value, other than 0. */
function eachRun(values, paint) {
    let start = 0;
    for (let index = 1; index <= values.length; index++) {
        const value = values[start] ?? 0;
        if (values[index] === value)
            continue;
        if (value !== 0)
            paint(start * COLUMN_WIDTH, (index - start) * COLUMN_WIDTH, value);
        start = index;
    }
}
function useInk({ context }, colour, alpha) {
    context.fillStyle = colour;
    context.globalAlpha = alpha;
}
function paintChannels(sheet, columns) {
    const { context, width, height } = sheet;
    const laneHeight = (height - MARKS_HEIGHT - AXIS_HEIGHT) / CHANNELS.length;
    for (const [lane, channel] of CHANNELS.entries()) {
        const middle = Math.round(MARKS_HEIGHT + (lane + 0.5) * laneHeight);
        useInk(sheet, sheet.text, 0.05);
        context.fillRect(0, middle, width, 1);
        const strengths = columns.map(({ loads, hasError }) => 
        // A failure is a moment, and has no load.
        channel === 'error' && hasError
            ? STRENGTH_STEPS
            : Math.ceil((loads[lane] ?? 0) * STRENGTH_STEPS));
        eachRun(strengths, (left, runWidth, strength) => {
            useInk(sheet, sheet.palette[channel], 0.35 + (0.6 * strength) / STRENGTH_STEPS);
            context.fillRect(left, middle - 3, runWidth, 7);
        });
    }
}
function paintMarks(sheet, columns) {
    const { context, palette } = sheet;
    const bottom = sheet.height - AXIS_HEIGHT;
    const runsOf = (key) => columns.map((column) => Number(column[key]));
    eachRun(runsOf('isWaiting'), (left, width) => {
        useInk(sheet, palette.human, 0.07);
        context.fillRect(left, 6, width, bottom - 6);
        useInk(sheet, palette.human, 0.9);
        context.fillRect(left, 6, width, 3);
    });
    useInk(sheet, palette.food, 1);
    eachRun(runsOf('isTouched'), (left) => {
        context.beginPath();
        context.arc(left + 1, 7, 2.5, 0, 2 * Math.PI);
        context.fill();
    });
    useInk(sheet, palette.error, 1);
    eachRun(runsOf('hasError'), (left, width) => {
        context.fill(new Path2D(`M${left - 3} 4h${width + 6}l-4 7H${left + 1}z`));
    });
}
function paintAxis(sheet, { fromTick, spanTicks }) {
    const { context, width, height } = sheet;
    const leastSeconds = (spanTicks / TICKS_PER_SECOND) * (MIN_LABEL_GAP / width);
    const wholeDays = Math.ceil(leastSeconds / 86400) * 86400;
    const stepSeconds = AXIS_STEPS_SECONDS.find((step) => step >= leastSeconds) ?? wholeDays;
    const stepTicks = stepSeconds * TICKS_PER_SECOND;
    context.font = '11px system-ui, sans-serif';
    const firstTick = Math.ceil(fromTick / stepTicks) * stepTicks;
    for (let tick = firstTick; tick <= fromTick + spanTicks; tick += stepTicks) {
        const left = Math.round(((tick - fromTick) / spanTicks) * width);
        const label = formatClock(tickToMs(tick));
        useInk(sheet, sheet.text, 0.07);
        context.fillRect(left, MARKS_HEIGHT, 1, height - MARKS_HEIGHT);
        useInk(sheet, sheet.text, 0.72);
        const fits = left + 5 + context.measureText(label).width < width;
        if (fits)
            context.fillText(label, left + 5, height - 3);
    }
}
/** Paints a row of marks, a lane for each channel and a time axis, at the canvas's size. */
export function paintLanes(canvas, timeline, stretch, { skin, theme }) {
    const { clientWidth: width, clientHeight: height } = canvas;
    const context = canvas.getContext('2d');
    if (context === null || width === 0)
        return;
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    context.scale(canvas.width / width, canvas.height / height);
    const palette = paletteOf(skin, theme);
    const sheet = { context, width, height, palette, text: WATER[theme].text };
    const columns = columnsOf(timeline, stretch, Math.floor(width / COLUMN_WIDTH));
    paintAxis(sheet, stretch);
    paintMarks(sheet, columns);
    paintChannels(sheet, columns);
}
