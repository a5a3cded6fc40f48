// What planners' subjects and terms, and the causes of things, are called.

/** `better` says why one contender beats another by that term. */
export const termWords: Record<string, { label: string; better: string; about: string }> = {
  staleness: { label: "Staleness", better: "has gone unseen for longer", about: "Time since it was seen, times its importance" },
  likelihood: { label: "Likelihood", better: "is likelier to hold the intruder", about: "How strongly the searchers believe that the intruder is there" },
  distance: { label: "Distance", better: "is nearer", about: "How far it is: by path, or in a straight line for lookahead's errand" },
  separation: { label: "Separation", better: "is farther from the other guards", about: "The path from the nearest other guard" },
  area: { label: "Area", better: "is larger", about: "Its share of the floor" },
  solitude: { label: "Unclaimed", better: "takes in more that no other guard plans to pass", about: "Segments that no other guard plans to pass" },
  junctions: { label: "Junctions", better: "passes more junctions", about: "How many ways meet along it" },
  length: { label: "Length", better: "", about: "Of the whole route" },
  time: { label: "Time", better: "takes less time", about: "The time that it takes" },
  chance: { label: "Chance", better: "", about: "That this segment would be picked" },
  on_the_way: { label: "On the way", better: "rules out more on the way, for the time it takes", about: "The belief that it would rule out on the way, for each second" },
  at_the_end: { label: "At the end", better: "has more to look round at the end", about: "What a turn at the end would rule out" },
  ambush: { label: "Ambush", better: "is where the intruder may come running by", about: "The belief that will run into it if it waits there" },
  loyalty: { label: "Loyalty", better: "is where it was going already", about: "A bonus for its present goal, so that it does not dither" },
  mates: { label: "Others", better: "has less of a claim on it from a nearer guard", about: "The lead that another guard has on the way there" },
  view: { label: "Floor seen", better: "brings more stale floor into view", about: "The staleness of what it would see, less what others plan to see" },
  errand: { label: "Errand", better: "gets nearer to its errand", about: "Progress towards its errand" },
  fuss: { label: "Turns etc.", better: "has less turning and crowding", about: "Turning, looking at what is over-watched, passing other guards and leaving its zone" },
  progress: { label: "Progress", better: "gets nearer to its goal sooner", about: "Being near its goal, at each step of the way" },
  danger: { label: "Danger", better: "is less likely to be seen", about: "The futures of the guards in which it is seen or trapped; the sooner, the worse" },
  risk: { label: "Risk", better: "is less risky", about: "The least risky come first, whatever their scores" },
  goal: { label: "Near goal", better: "is nearer to its goal", about: "The way from there to its goal" },
  remoteness: { label: "Far from guards", better: "is farther from the nearest guard", about: "The way from the nearest guard" },
  occlusion: { label: "Out of line", better: "is in line of fewer guards", about: "The guards who have no line to it" },
  cover: { label: "Cover", better: "can be seen from less of the floor", about: "The floor that has no line to it" },
};

/** Of choices with contenders. `took` leads up to the chosen one's place. */
export const subjectWords: Record<string, { title: string; plural: string; took: string }> = {
  cell: { title: "Where to look", plural: "cells", took: "It chose to look at" },
  segment: { title: "Where to look", plural: "segments", took: "It chose to look at" },
  piece: { title: "Where to look", plural: "unseen pieces", took: "It chose to look at" },
  route: { title: "Which route", plural: "routes", took: "It chose the route to" },
  chance: { title: "Where to go", plural: "segments", took: "By pure chance, it picked" },
  sighting: { title: "Where to look", plural: "marked segments", took: "An intruder was once seen there, so it is going back to" },
  errand: { title: "Its errand", plural: "patches", took: "Its errand is to see" },
  walk: { title: "Which way to walk", plural: "finalists", took: "For now it walks towards" },
  sweep: { title: "Which way to sweep", plural: "ways", took: "It chose the way to" },
  way: { title: "Which way to sneak", plural: "ways", took: "It chose the way to" },
  far_spot: { title: "Where to hide", plural: "hiding spots", took: "It chose to hide at" },
  refuge: { title: "Where to hide", plural: "hiding spots", took: "It is too risky here, so it hides at" },
  nearer_spot: { title: "Where to wait", plural: "hiding spots", took: "No safe way leads to its goal, so it waits at" },
};

/** Of choices that were made by a rule. */
export const ruleWords: Record<string, string> = {
  wander: "Its method had nothing to choose from, so it wanders nearby.",
  back_off: "It was in a jam with another guard, and backs off.",
  close_in: "Nothing within reach is likely yet, so it heads for where the intruder was lost.",
  go_nearer: "Nothing within reach is likely, so it heads for the likeliest place.",
  shortest: "It takes the shortest path to its goal, and heeds nobody.",
  safe_way: "It found a way to its goal that no guard is likely to cross, and takes it.",
  refuge: "It is too risky here, but no safe way leads to any hiding spot, so it stays.",
  nearer_spot: "No safe way leads to its goal or to a hiding spot, so it waits.",
};

export const reasonWords: Record<string, string> = {
  sight: "it saw somebody",
  touch: "somebody touched it",
  noise: "it heard a noise",
  evidence: "it found evidence",
  body: "it found a guard unconscious",
  shout: "another guard shouted",
  radio: "it was told by radio",
  camera: "a camera saw somebody",
  alarm: "the alarm was raised",
  missing_guard: "a guard is missing",
  locker: "somebody hid in a locker",
  lost_sight: "sight of the intruder was lost",
  nothing_found: "it found nothing",
  time_passed: "enough time has passed",
  guard: "of what a guard did",
  host: "it was told to",
};

export const actionWords: Record<string, string> = {
  cross_link: "crossing a link",
  teleport: "being teleported",
  open: "opening a door",
  take: "taking something",
  push: "pushing something",
  close: "shutting a door",
  inspect: "inspecting something",
  wake: "waking a guard",
  raise_alarm: "pressing the alarm",
  relight: "relighting a lamp",
};

export const dutyWords: Record<string, string> = {
  patrol: "is on patrol",
  stare: "has stopped to stare",
  investigate: "is going to look",
  follow: "is running straight after the intruder",
  cut_off: "is trying to cut the intruder off",
  search: "is searching",
  open_locker: "is going to open a locker",
  raise_alarm: "is running for the alarm",
  look_for_guard: "is looking for a guard",
  wake_guard: "is going to wake a guard",
  script: "is following the game's script",
};

/** Each factor of a meter, and what it means when it is low. */
export const factorWords: Record<string, [label: string, low: string]> = {
  distance: ["Distance", "the distance"],
  angle: ["Angle", "being in the corner of its eye"],
  light: ["Light", "the dark"],
  smoke: ["Smoke", "smoke"],
  foliage: ["Foliage", "foliage"],
  exposure: ["Exposure", "being partly behind something"],
  stance: ["Stance", "crouching"],
  motion: ["Motion", "keeping still"],
  suspicion: ["Disguise", "a disguise"],
  keenness: ["Keenness", "its own dullness"],
};
