import { arc, dotsAlong, dotsWithin } from 'tidepet/dots';

/** @typedef {import('tidepet/core').Point} Point */

const FILL_DOTS = 520;
const SCALLOPS = 6;

/** The hem of the bell, from right to left. */
function drawHem() {
  const width = 100 / SCALLOPS;
  return Array.from({ length: SCALLOPS }, (_, index) =>
    arc([50 - (index + 0.5) * width, 0], width / 2, 5, 0, 0.5),
  ).flat();
}

/**
 * A wavy line that hangs from the bell.
 * @param {number} x
 * @param {number} length
 * @returns {Point[]}
 */
function drawTentacle(x, length) {
  return Array.from({ length: 41 }, (_, step) => {
    const drop = (step / 40) * length;
    const sway = Math.min(1, drop / 25) * 3.5 * Math.sin(drop / 7.5 + x / 30);
    return [x * (1 - drop / 420) + sway, 7 + drop];
  });
}

/** @returns {import('tidepet/dots').Skin} */
function drawJellyfish() {
  const dome = arc([0, -8], 50.5, 49, 0.475, 1.025);
  const bell = [...dome, ...drawHem()];
  const tentacles = [52, 72, 62, 78, 66, 48].map((length, index) =>
    drawTentacle((index - 2.5) * (100 / SCALLOPS), length),
  );
  const eyes = [-17, 17].flatMap((x) => dotsAlong([arc([x, -21], 1), arc([x, -21], 2.2)], 14));
  const smile = arc([0, -16], 8, 6, 0.06, 0.44);

  const lines = [
    ...eyes,
    ...dotsAlong([bell], 170),
    ...dotsAlong([smile], 10),
    ...dotsAlong(tentacles, 200),
  ];
  /** @param {Point} point */
  const isClearOfFace = ([x, y]) => Math.hypot(x / 30, (y + 14) / 18) > 1 && y < -2;
  return {
    name: 'jellyfish',
    heading: 'up',
    body: [...lines, ...dotsWithin(bell, FILL_DOTS, isClearOfFace)],
    lineCount: lines.length,
    eye: [0, eyes.length],
    young: dotsAlong([bell, ...tentacles.filter((_, index) => index % 2 === 0)], 70),
    palette: {
      dark: { line: '#ffd3f0', fill: '#e879d2' },
      light: { line: '#7a1b63', fill: '#c545a6' },
    },
  };
}

export const jellyfish = drawJellyfish();

/** @type {import('tidepet/runtime').Plugin} */
export default { name: 'jellyfish-skin', apiVersion: 1, skins: [jellyfish] };
