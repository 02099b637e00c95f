// How friends get here: the switch that opens the host to the local network, its address and its QR code.
import { useSignal } from "@preact/signals";
import { useApp } from "games/gouter/web/app";
import { useErrand } from "games/gouter/web/lobby/errand";
import { texts } from "games/gouter/web/lobby/texts";
import { type HostFacts, pageAt } from "games/gouter/web/party/host";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import "./invitation.css";

export function QrCode({ address }: { address: string }) {
  const { size, squares } = useMemo(() => {
    const { size, data } = encode(address, { ecc: "M", border: 3 });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, squares: squares.join("") };
  }, [address]);
  return (
    <svg class="qr-code" role="img" aria-label={texts.qrCode(address)} viewBox={`0 0 ${size} ${size}`}>
      <path d={squares} />
    </svg>
  );
}

/** The pages that friends can open, the likeliest first. A guest passes on the address that worked for them. */
export function invitationsTo(facts: HostFacts, room?: string): string[] {
  if (!facts.isLocal) return [pageAt(new URL("..", location.href).href, room)];
  return facts.lan ? facts.addresses.map((address) => pageAt(address, room)) : [];
}

export function Invitation({ facts, room }: { facts: HostFacts; room?: string }) {
  const { host } = useApp();
  const { run, complaint } = useErrand();
  const turn = useSignal(0);
  const pages = invitationsTo(facts, room);
  const page = pages[turn.value % pages.length];
  const isClosed = facts.isLocal && !facts.lan;
  return (
    <div class="invitation">
      {page && <QrCode address={page} />}
      <div class="stack">
        <p>{page ? texts.scan : texts[isClosed ? "closedLan" : "noNetwork"]}</p>
        {page && <p class="address">{page.replace("http://", "")}</p>}
        {facts.isLocal && (
          <>
            <div class="row">
              <button
                type="button"
                class={isClosed ? "button sunny" : "button"}
                onClick={() => run(() => host.openToLan(isClosed))}
              >
                {isClosed ? texts.openLan : texts.closeLan}
              </button>
              {pages.length > 1 && (
                <button type="button" class="button" onClick={() => turn.value++}>
                  {texts.otherAddress}
                </button>
              )}
            </div>
            <p class="hint">{texts.firewall}</p>
          </>
        )}
        {complaint}
      </div>
    </div>
  );
}
