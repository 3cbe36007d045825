/** What a tab keeps over a reload. Nothing outlives the tab. */

/** @typedef {{id: string, name: string, body: Blob, isPasted?: boolean}} Upload a file, or pasted text */

/** Browsers give a tab about five million characters. */
const LARGEST_UPLOAD_BYTES = 4_000_000;

/** The field of a packed upload that holds its contents, one character to a byte. */
const BYTES = "bytes";

/**
 * The bytes of any uploads in the value are kept beside its JSON, which has only their lengths. JSON would spell a zero
 * byte with six characters, and a NumPy file is half zeros.
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} whether there was room; if not, the old value is gone too
 */
export function store(key, value) {
  /** @type {string[]} */
  const contents = [];
  const json = JSON.stringify(value, (field, part) => {
    if (field !== BYTES) {
      return part;
    }
    contents.push(part);
    return part.length;
  });
  try {
    sessionStorage.removeItem(key);
    sessionStorage.removeItem(`${key}.${BYTES}`);
    if (contents.length) {
      sessionStorage.setItem(`${key}.${BYTES}`, contents.join(""));
    }
    sessionStorage.setItem(key, json);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} key
 * @returns {any} null if nothing is kept, or the browser allows no storage
 */
export function stored(key) {
  try {
    const contents = sessionStorage.getItem(`${key}.${BYTES}`) ?? "";
    let end = 0;
    return JSON.parse(sessionStorage.getItem(key) ?? "null", (field, part) => {
      if (field !== BYTES) {
        return part;
      }
      end += part;
      return contents.slice(end - part, end);
    });
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 * @returns {Upload}
 */
export function uploadOf(name, contents) {
  return { id: Math.random().toString(36).slice(2), name, body: new Blob([contents]) };
}

/**
 * An upload in a form that can be stored, or null if it is too large.
 * @param {Upload} upload
 */
export async function packUpload({ id, name, body }) {
  if (body.size > LARGEST_UPLOAD_BYTES) {
    return null;
  }
  const bytes = new Uint8Array(await body.arrayBuffer());
  return { id, name, bytes: Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") };
}

/**
 * The same for several, which share the room.
 * @param {Upload[]} uploads
 */
export async function packUploads(uploads) {
  const bytes = uploads.reduce((sum, { body }) => sum + body.size, 0);
  return bytes > LARGEST_UPLOAD_BYTES ? null : Promise.all(uploads.map(packUpload));
}

/**
 * @param {{id: string, name: string, bytes: string}} packed
 * @returns {Upload}
 */
export function unpackUpload({ id, name, bytes }) {
  return { id, name, body: new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))]) };
}
