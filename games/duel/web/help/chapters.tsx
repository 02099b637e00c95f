// The chapters that are read: the rules, the glossary and the controls.
import { useApp } from "games/duel/web/app";
import { Icon, type IconName } from "games/duel/web/art/icon";
import { Illustration } from "games/duel/web/help/illustrations";
import { type Control, controlNames, controlUses, texts } from "games/duel/web/help/texts";
import { type Topic, titles, topics } from "games/duel/web/help/topics";
import type { Term } from "games/duel/web/module/types";
import type { ComponentChildren } from "preact";
import { inLanguage } from "web/language";

function Parchment({ children }: { children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <div class="parchment" tabIndex={0}>
      {children}
    </div>
  );
}

export function Topics({ ids }: { ids: Topic[] }) {
  const { duel, grimoire } = useApp();
  const facts = { ...grimoire.content, ...duel.call("ruleNumbers", {}) };
  return (
    <Parchment>
      {ids.map((id) => (
        <section key={id} class="topic">
          <Illustration topic={id} facts={facts} />
          <div>
            <h3>{titles[id]}</h3>
            <p>{topics[id](facts)}</p>
          </div>
        </section>
      ))}
    </Parchment>
  );
}

function Terms({ title, terms }: { title: string; terms: Partial<Record<IconName, Term>> }) {
  return (
    <section class="terms">
      <h3>{title}</h3>
      <ul>
        {Object.entries(terms).map(([id, { name, rule }]) => (
          <li key={id}>
            <span class="roundel">
              <Icon name={id as IconName} />
            </span>
            <p>
              <b>{inLanguage(name)}.</b> {inLanguage(rule)}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Glossary() {
  const { terrains, statuses } = useApp().grimoire.content.glossary;
  return (
    <Parchment>
      <Terms title={texts.terrains} terms={terrains} />
      <Terms title={texts.statuses} terms={statuses} />
    </Parchment>
  );
}

const devices: ["mouse" | "keyboard" | "touch", Control[]][] = [
  ["mouse", ["hover", "click", "info", "rightClick", "drag", "wheel"]],
  ["keyboard", ["m", "tab", "enter", "digits", "i", "arrows", "escape", "n", "undo", "camera", "mute"]],
  ["touch", ["tap", "tapAgain", "swipe", "pinch"]],
];

export function Controls() {
  return (
    <Parchment>
      {devices.map(([device, controls]) => (
        <section key={device} class="controls">
          <h3>{texts[device]}</h3>
          <dl>
            {controls.map((control) => (
              <div key={control}>
                <dt>{controlNames[control]}</dt>
                <dd>{controlUses[control]}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </Parchment>
  );
}
