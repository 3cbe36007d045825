import { uploadOf } from "./tab.js";

/** @typedef {import("./tab.js").Upload} Upload */

/** The service passes over a repository's history too, but that can be thousands of files to send. */
const HISTORY = /(^|\/)\.git(\/|$)/;

/**
 * What was dropped, if a folder is among it; else nothing. It must be called while the drop is being handled.
 * @param {DataTransfer | null} dropped
 * @returns {FileSystemEntry[]}
 */
export function entriesWithAFolder(dropped) {
  const entries = [...(dropped?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.some((entry) => entry.isDirectory) ? entries : [];
}

/**
 * Every file in some entries and their folders, named by its path.
 * @param {FileSystemEntry[]} entries
 * @returns {Promise<Upload[]>}
 */
export async function filesIn(entries) {
  const wanted = entries.filter((entry) => !HISTORY.test(entry.fullPath));
  return (await Promise.all(wanted.map(filesInEntry))).flat();
}

/**
 * The files of a folder that was chosen in a dialogue, named by their paths.
 * @param {File[]} files
 */
export function filesChosen(files) {
  const wanted = files.filter((file) => !HISTORY.test(file.webkitRelativePath));
  return wanted.map((file) => uploadOf(file.webkitRelativePath, file));
}

/** @param {FileSystemEntry} entry */
async function filesInEntry(entry) {
  if (entry.isDirectory) {
    return filesIn(await childrenOf(/** @type {FileSystemDirectoryEntry} */ (entry)));
  }
  /** @type {File} */
  const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
  return [uploadOf(entry.fullPath.replace(/^\//, ""), file)];
}

/**
 * A browser lists a folder a hundred entries at a time.
 * @param {FileSystemDirectoryEntry} folder
 */
async function childrenOf(folder) {
  const reader = folder.createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const readSome = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  const children = [];
  for (let some = await readSome(); some.length; some = await readSome()) {
    children.push(...some);
  }
  return children;
}
