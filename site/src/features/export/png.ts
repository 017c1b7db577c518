/** About 300 dots an inch, when a figure 800 pixels wide is printed across a page. */
const SCALE = 3;
/** The largest canvas that every browser draws. */
const MAX_PIXELS = 16_000_000;

/** Has the browser draw an SVG, at a resolution fit for print. */
export async function rasterise(svgAddress: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: svgAddress });
  await image.decode();
  const scale = Math.min(SCALE, Math.sqrt(MAX_PIXELS / (image.width * image.height)));
  const canvas = new OffscreenCanvas(Math.floor(image.width * scale), Math.floor(image.height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}
