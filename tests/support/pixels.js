/**
 * How two pictures of the stage differ: the share of pixels, and their middle, from 0 to 1 across and down.
 * The browser decodes them.
 */
export const difference = (page, ...pictures) =>
  page.evaluate(
    async (encoded) => {
      const [a, b] = await Promise.all(
        encoded.map(async (text) => {
          const image = await createImageBitmap(new Blob([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))]));
          const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
          pen.drawImage(image, 0, 0);
          return pen.getImageData(0, 0, image.width, image.height);
        }),
      );
      let [count, across, down] = [0, 0, 0];
      for (let pixel = 0; pixel < a.width * a.height; pixel++) {
        if ([0, 1, 2].every((channel) => Math.abs(a.data[4 * pixel + channel] - b.data[4 * pixel + channel]) < 48))
          continue;
        count++;
        across += (pixel % a.width) / a.width;
        down += pixel / a.width / a.height;
      }
      return { share: count / (a.width * a.height), across: across / count, down: down / count };
    },
    pictures.map((picture) => picture.toString("base64")),
  );
