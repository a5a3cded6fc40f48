// Colours for canvases. ../shell/tokens.css has the same ones for the page.

/** Okabe and Ito's, which colour-blind people can tell apart. The library's sketches use them too. */
export const palette = {
  orange: "#e69f00",
  sky: "#56b4e9",
  green: "#009e73",
  yellow: "#f0e442",
  blue: "#0072b2",
  vermilion: "#d55e00",
  purple: "#cc79a7",
  grey: "#999999",
  white: "#ffffff",
} as const;

export const ink = {
  ground: "#0c1016",
  rim: "rgb(12 16 22 / 0.8)",
  panel: "#151a22",
  line: "#29313e",
  text: "#e6eaf0",
  dim: "#9ba7b8",
  accent: "#6cc3f0",
} as const;
