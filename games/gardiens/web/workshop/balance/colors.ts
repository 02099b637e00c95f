// Fixed, whatever the level. Neighbours in a stack stay apart for colour-blind eyes too.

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
  braise: "#f08a30",
  givrine: "#4a8df0",
  bourrasque: "#8ee6d0",
  etincelle: "#f5d020",
  prisme: "#f08fc4",
  grondin: "#3f9a48",
  heros: "#b49bff",
  meteore: "#dc3c3c",
};

export const otherDealerColor = "#a4abbd";
