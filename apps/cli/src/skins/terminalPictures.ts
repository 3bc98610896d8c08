import { hasKittyGraphics, type PaintPng } from '@tidepet/render-terminal/internal';

/** Undefined in a terminal that cannot show a picture. */
export async function terminalPainter(): Promise<PaintPng | undefined> {
  if (!hasKittyGraphics(process.stdout)) return undefined;
  const [{ renderPixels }, { PNG }] = await Promise.all([
    import('@tidepet/render-image'),
    import('pngjs'),
  ]);
  return (scene, options) => {
    const { width, height, data } = renderPixels(scene, {
      ...options,
      transparent: true,
      caption: false,
    });
    const png = { width, height, data: Buffer.from(data.buffer) } as InstanceType<typeof PNG>;
    // A frame lives for a moment, so speed matters more than size.
    return PNG.sync
      .write(png, { filterType: 0, deflateLevel: 1, deflateStrategy: 0 })
      .toString('base64');
  };
}
