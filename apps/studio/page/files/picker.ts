// The user's own files, as bytes. Their paths are never known to the page, or to the server.
import type { Part } from "./parcel";
import { largestRequest } from "./server";

export async function partsOf(files: readonly File[]): Promise<Part[]> {
  if (files.reduce((size, file) => size + file.size, 0) > largestRequest)
    throw new Error(`At most ${largestRequest / 2 ** 20} MiB can be opened here at once. Name the file on the command line of skulk studio.`);
  const read = async (file: File) => {
    const contents = await file.arrayBuffer().catch((cause: unknown) => {
      throw new Error(`${file.name} cannot be read. If it is a folder, open the files in it.`, { cause });
    });
    return { name: file.name, bytes: new Uint8Array(contents) };
  };
  return Promise.all(files.map(read));
}

/** None if the user cancels. */
export async function pickParts({ multiple }: { multiple: boolean }): Promise<Part[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple });
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  return partsOf([...(input.files ?? [])]);
}
