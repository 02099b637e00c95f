import { catalogue } from "web/language";

export const texts = catalogue({
  fr: {
    toTitle: "Retour au menu",
    noWebGl: "Pas de quoi dessiner",
    noWebGlHelp:
      "Le jeu a besoin de WebGL 2. Active l’accélération graphique de ton navigateur, ou essaie un navigateur plus récent.",
    noServer: "Il manque la cuisine",
    noServerHelp:
      "Cette copie du site n’a pas de serveur. Lance le programme Récré sur un ordinateur de la maison, puis ouvre l’adresse qu’il affiche.",
    roomsOff: "Ça se joue à la maison",
    roomsOffHelp:
      "Ce site est sur Internet, et un goûter se partage sur un réseau local. Lance le programme Récré chez toi, puis ouvre l’adresse qu’il affiche.",
    lostPicture: "L’image s’est effacée",
    lostPictureHelp:
      "Le navigateur a repris ses crayons. Tout revient dès qu’il les rend ; sinon, recharge : ta place est gardée.",
    reload: "Recharger",
    retrying: "Allô, la cuisine ?",
    retryingHelp: "L’hôte ne répond plus. On le rappelle sans arrêt ; vérifie ton Wi-Fi en attendant.",
    giveUp: "Abandonner",
    comeBack: "Y retourner",
    sentAway: "Plus de goûter…",
  },
  en: {
    toTitle: "Back to the menu",
    noWebGl: "Nothing to draw with",
    noWebGlHelp:
      "The game needs WebGL 2. Turn on your browser’s graphics acceleration, or try a newer browser.",
    noServer: "The kitchen is missing",
    noServerHelp:
      "This copy of the site has no server. Start the Récré program on a computer at home, then open the address that it shows.",
    roomsOff: "This one is played at home",
    roomsOffHelp:
      "This site is on the internet, and a tea party is shared on a local network. Start the Récré program at home, then open the address that it shows.",
    lostPicture: "The picture was rubbed out",
    lostPictureHelp:
      "The browser took its crayons back. All returns when they do; or else reload: your seat is kept.",
    reload: "Reload",
    retrying: "Hello, kitchen?",
    retryingHelp: "The host has stopped answering. We keep calling; check your Wi-Fi meanwhile.",
    giveUp: "Give up",
    comeBack: "Go back in",
    sentAway: "No more cake…",
  },
});

/** By the host's code. */
export const farewells: Readonly<Record<string, string>> = catalogue({
  fr: {
    "other-version":
      "Cette page et l’hôte n’ont pas la même version du jeu. Recharge-la pour prendre la sienne.",
    "no-such-room": "Ce goûter n’existe plus, ou son adresse est mal copiée.",
    "room-full": "Il n’y a plus une chaise de libre. Réessaie quand quelqu’un sera parti.",
    removed: "La personne qui organise ce goûter t’a fait sortir de table.",
    replaced: "Tu joues maintenant dans un autre onglet.",
    "bad-message": "L’hôte n’a pas compris cette page, et a raccroché.",
    flooding: "Cette page parlait trop vite pour l’hôte, qui a raccroché.",
    "too-slow": "Ta connexion n’arrivait plus à suivre. Rapproche-toi du Wi-Fi, puis reviens.",
    "room-closed": "L’hôte a débarrassé la table : ce goûter est fini.",
  },
  en: {
    "other-version":
      "This page and the host have different versions of the game. Reload it to get the host’s.",
    "no-such-room": "This party is no more, or its address was copied wrong.",
    "room-full": "There is not a chair left. Try again once someone has gone.",
    removed: "Whoever throws this party has sent you from the table.",
    replaced: "You are now playing in another tab.",
    "bad-message": "The host did not understand this page, and hung up.",
    flooding: "This page talked too fast for the host, which hung up.",
    "too-slow": "Your connection could not keep up. Move nearer the Wi-Fi, then come back.",
    "room-closed": "The host has cleared the table: this party is over.",
  },
});
