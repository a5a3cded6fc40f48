/** Hands a file to the browser, to save as it saves any other. */
export function download(name: string, contents: string | Uint8Array) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents as BlobPart], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000); // A browser may read it only once a folder has been chosen.
}
