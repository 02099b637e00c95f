import { useEditor } from "games/gouter/web/editor/editor";
import { FileButton, Section } from "games/gouter/web/editor/fields";
import { texts } from "games/gouter/web/editor/texts";
import { mapPicture } from "games/gouter/web/party/host";
import { plainWall } from "games/gouter/web/store/draft";
import { inLanguage } from "web/language";

interface PictureChoiceProps {
  label: string;
  /** Empty for a plain tile. */
  picture: string;
  isChosen?: boolean;
  onClick: () => void;
}

export function PictureChoice({ label, picture, isChosen, onClick }: PictureChoiceProps) {
  return (
    <button type="button" class="choice picture-choice" aria-pressed={isChosen} onClick={onClick}>
      <i style={picture ? { backgroundImage: `url("${picture}")` } : {}} />
      <span>{label}</span>
    </button>
  );
}

export function WallTab() {
  const { draft, errands } = useEditor();
  const wall = draft.wall.value;
  const lenders = errands.host.value?.maps.filter(({ isBuiltIn }) => isBuiltIn) ?? [];
  const isOwn = wall.picture !== "" && !lenders.some(({ id }) => id === wall.map);
  return (
    <Section title={texts.wall}>
      <div class="pictures">
        <PictureChoice
          label={texts.plainWall}
          picture=""
          isChosen={wall.picture === ""}
          onClick={() => draft.hang(plainWall)}
        />
        {lenders.map(({ id, name }) => (
          <PictureChoice
            key={id}
            label={inLanguage(name)}
            picture={mapPicture(id, "background")}
            isChosen={wall.map === id}
            onClick={() => errands.borrowWall(id)}
          />
        ))}
        {isOwn && (
          <PictureChoice
            label={texts.ownWall}
            picture={wall.picture}
            isChosen
            onClick={() => draft.hang(wall)}
          />
        )}
      </div>
      <FileButton label={texts.pickWall} accept="image/*" onPick={([file]) => errands.hangPicture(file)} />
    </Section>
  );
}
