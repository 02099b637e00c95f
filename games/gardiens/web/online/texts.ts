import { catalogue, counted } from "web/language";

export const onlineTexts = catalogue({
  fr: {
    loading: "Le classement arrive…",
    offline: "Hors ligne",
    offlineHelp: "Scores de cet appareil",
    noScore: "Personne encore : la première place est à prendre.",
    leaders: "En tête",
    waves: (count: number) => counted(count, "vague", "vagues"),
    shared: "Tes parties sont partagées : chacun peut les revoir (voir les options).",
  },
  en: {
    loading: "Fetching the leaderboard…",
    offline: "Offline",
    offlineHelp: "Scores on this device",
    noScore: "Nobody yet: first place is there for the taking.",
    leaders: "Leaders",
    waves: (count) => counted(count, "wave", "waves"),
    shared: "Your games are shared: anyone can watch them (see the options).",
  },
});
