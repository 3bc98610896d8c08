/** @type {import('tidepet/runtime').RendererProvider} */
export const statusLine = {
  name: 'status-line',
  create({ write }) {
    let shown = '';
    return {
      draw({ caption, frame }) {
        const line = `${frame.needs === 'none' ? '🐋' : '🙋'} ${caption}\n`;
        if (line !== shown) write(line);
        shown = line;
      },
    };
  },
};

/** @type {import('tidepet/runtime').Plugin} */
export default { name: 'status-line', apiVersion: 1, renderers: [statusLine] };
