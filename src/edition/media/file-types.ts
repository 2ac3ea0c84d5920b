import { extname } from 'node:path';

export interface FileType {
  /** The ending that such a file is published with. */
  extension: string;
  mediaType: string;
  /** For readers, such as "PDF". */
  label: string;
}

/** The size of the largest file that can be published. */
export const mostBytes = 500e6;

function fileType(extension: string, mediaType: string, label = extension.toUpperCase()): FileType {
  return { extension, mediaType, label };
}

export const pictureTypes = {
  jpeg: fileType('jpg', 'image/jpeg', 'JPEG'),
  png: fileType('png', 'image/png'),
  gif: fileType('gif', 'image/gif'),
  webp: fileType('webp', 'image/webp', 'WebP'),
  heif: fileType('avif', 'image/avif'),
  tiff: fileType('tif', 'image/tiff', 'TIFF'),
  svg: fileType('svg', 'image/svg+xml'),
};

export const zipType = fileType('zip', 'application/zip');

const office = 'application/vnd.openxmlformats-officedocument';
const openDocument = 'application/vnd.oasis.opendocument';

/** Files that every host labels in a way that no browser runs. */
const inertTypes = [
  zipType,
  fileType('7z', 'application/x-7z-compressed', '7-Zip'),
  fileType('gz', 'application/gzip', 'gzip'),
  fileType('rar', 'application/vnd.rar'),
  fileType('pdf', 'application/pdf'),
  fileType('epub', 'application/epub+zip'),
  fileType('eps', 'application/postscript'),
  fileType('ps', 'application/postscript', 'PostScript'),
  fileType('rtf', 'application/rtf'),
  fileType('txt', 'text/plain', 'text'),
  fileType('csv', 'text/csv'),
  fileType('ics', 'text/calendar', 'calendar'),
  fileType('json', 'application/json'),
  fileType('doc', 'application/msword', 'Word'),
  fileType('docx', `${office}.wordprocessingml.document`, 'Word'),
  fileType('xls', 'application/vnd.ms-excel', 'Excel'),
  fileType('xlsx', `${office}.spreadsheetml.sheet`, 'Excel'),
  fileType('pptx', `${office}.presentationml.presentation`, 'PowerPoint'),
  fileType('odt', `${openDocument}.text`),
  fileType('ods', `${openDocument}.spreadsheet`),
  fileType('odp', `${openDocument}.presentation`),
  fileType('bmp', 'image/bmp'),
  fileType('mp3', 'audio/mpeg'),
  fileType('m4a', 'audio/mp4'),
  fileType('ogg', 'audio/ogg', 'Ogg'),
  fileType('wav', 'audio/wav'),
  fileType('flac', 'audio/flac'),
  fileType('mp4', 'video/mp4'),
  fileType('mov', 'video/quicktime', 'QuickTime'),
  fileType('webm', 'video/webm', 'WebM'),
];

/** Nothing for a web page, a script, or a kind of file that a host or browser might take for one. */
export function inertType(fileName: string): FileType | undefined {
  const extension = extname(fileName).slice(1).toLowerCase();
  return inertTypes.find((type) => type.extension === extension);
}

export function isPicture(fileName: string): boolean {
  return /\.(jpe?g|jpe|jfif|a?png|gif|webp|avif|tiff?|svg)$/i.test(fileName);
}

/** A camera's own format, which may say where the photograph was taken and which sharp can't rewrite. */
export function isCameraFile(fileName: string): boolean {
  return /\.(hei[cf]|hif|jxl|dng|cr[23]|nef|arw|raf|orf|rw2)$/i.test(fileName);
}

/** Office documents and e-books are ZIP files too. */
export function isZip(bytes: Buffer): boolean {
  return bytes.toString('hex', 0, 4) === '504b0304';
}

export function isMarkup(bytes: Uint8Array): boolean {
  return /^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 1024)));
}
