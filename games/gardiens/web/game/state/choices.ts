// What can be done on a pedestal: the menu, the wheel and the keyboard all offer this one list.
import type { Decision, Offer, Pedestal } from "games/gardiens/web/module/types";

export type Choice = { key: string; decision: Decision } & (
  | { kind: "build" | "upgrade"; offer: Offer }
  | { kind: "sell" | "takeBack"; refund: number; offer?: undefined }
);

export function choicesOn({ id, guardian, offers, resale, takeBack }: Pedestal): Choice[] {
  const choices = offers.map(
    (offer): Choice =>
      guardian
        ? { kind: "upgrade", key: "upgrade", offer, decision: ["ameliorer", id] }
        : { kind: "build", key: offer.id, offer, decision: ["construire", id, offer.id] },
  );
  if (takeBack !== null) {
    choices.push({ kind: "takeBack", key: "takeBack", refund: takeBack, decision: ["annuler", id] });
  }
  if (resale !== null) choices.push({ kind: "sell", key: "sell", refund: resale, decision: ["vendre", id] });
  return choices;
}
