// Files as they travel to and from the server. apps/studio/parcels/parcel.h describes the bytes.

export interface Part {
  name: string;
  bytes: Uint8Array;
}

export interface Parcel<About> {
  about: About;
  parts: Part[];
}

export const bytesOf = (contents: string | Uint8Array) => (typeof contents === "string" ? new TextEncoder().encode(contents) : contents);

/** UTF-8, or UTF-16 if it is marked so. */
export function textOf(bytes: Uint8Array) {
  const mark = bytes[0] * 256 + bytes[1];
  return new TextDecoder(mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8").decode(bytes);
}

export function pack({ about, parts }: Parcel<object>): Uint8Array {
  const pieces = [JSON.stringify(about), ...parts.flatMap(({ name, bytes }) => [name, bytes])].map(bytesOf);
  const packed = new Uint8Array(pieces.reduce((size, piece) => size + 4 + piece.length, 0));
  const sizes = new DataView(packed.buffer);
  let place = 0;
  for (const piece of pieces) {
    sizes.setUint32(place, piece.length, true);
    packed.set(piece, place + 4);
    place += 4 + piece.length;
  }
  return packed;
}

export function unpack<About>(packed: Uint8Array): Parcel<About & { error?: string }> {
  const sizes = new DataView(packed.buffer, packed.byteOffset, packed.length);
  let place = 0;
  const take = () => {
    const end = place + 4 > packed.length ? Infinity : place + 4 + sizes.getUint32(place, true);
    if (end > packed.length) throw new Error("What the server sent is cut short, or is not the studio's.");
    const piece = packed.subarray(place + 4, end);
    place = end;
    return piece;
  };
  const about = JSON.parse(textOf(take())) as About & { error?: string };
  const parts = [];
  while (place < packed.length) parts.push({ name: textOf(take()), bytes: take() });
  return { about, parts };
}

export const partOf = (parcel: Parcel<unknown>, name: string) => parcel.parts.find((part) => part.name === name)?.bytes;

/** Throws the error that a parcel holds. */
export function checked<Given extends Parcel<{ error?: string }>>(parcel: Given): Given {
  if (parcel.about.error !== undefined) throw new Error(parcel.about.error);
  return parcel;
}
