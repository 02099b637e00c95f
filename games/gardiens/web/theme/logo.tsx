import "./logo.css";

const title = "Petits Gardiens";

/** The game's name in gold, at the font size of its parent. It needs no other style sheet. */
export function Logo() {
  return (
    <span class="gardiens-logo">
      <span aria-hidden="true">{title}</span>
      <span>{title}</span>
    </span>
  );
}
