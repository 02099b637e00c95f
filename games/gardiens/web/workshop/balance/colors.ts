// Fixed, whatever the level. Any two of a stack stay apart for colour-blind eyes too.

export const colors = {
  good: "#6cb4ff",
  simulated: "#8a92a6",
  detailed: "#e8eaf0",
  real: "#ff9d45",
  earned: "#f5d547",
  spent: "#6cb4ff",
  reserve: "#e8eaf0",
  threat: "#ff6b62",
  defence: "#6cb4ff",
};

/** From the foot of the stack. */
export const dealerColors: Readonly<Record<string, string>> = {
  braise: "#e9870f",
  givrine: "#286bff",
  bourrasque: "#70f0c0",
  etincelle: "#ece41c",
  prisme: "#f499ca",
  grondin: "#27842f",
  heros: "#c2a3fa",
  meteore: "#fe5954",
};

export const otherDealerColor = "#a4abbd";
