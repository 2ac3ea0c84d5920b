import sharp from 'sharp';

export const place = 'SECRET-LAIR';

/** A picture, red on the left and blue on the right, that says in its EXIF and XMP where it was taken. */
export function photograph(width = 60, height = 40) {
  const blue = { create: { width: width / 2, height, channels: 3, background: 'blue' } } as const;
  return sharp({ create: { width, height, channels: 3, background: 'red' } })
    .composite([{ input: blue, gravity: 'east' }])
    .removeAlpha()
    .withExif({
      IFD0: { ImageDescription: place },
      IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' },
    })
    .withXmp(`<x:xmpmeta xmlns:x="adobe:ns:meta/">${place}</x:xmpmeta>`);
}

export function drawing(inside = '<rect width="20" height="20" fill="teal"/>') {
  const namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';
  return `<svg ${namespaces} viewBox="0 0 40 20">${inside}</svg>`;
}
