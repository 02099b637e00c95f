// The frame of the five workshops: the picture first, and its settings beside it.
import { IconButton } from "games/gardiens/web/workshop/frame/icons";
import { Switch } from "games/gardiens/web/workshop/frame/inputs";
import { type Review, Reviews } from "games/gardiens/web/workshop/frame/reviews";
import { SaveButton } from "games/gardiens/web/workshop/frame/save_button";
import { texts } from "games/gardiens/web/workshop/frame/texts";
import { type Tool, ToolNav, UndoRedo } from "games/gardiens/web/workshop/frame/tool_bar";
import type { Workbook } from "games/gardiens/web/workshop/frame/workbook";
import type { ComponentChildren } from "preact";
import { ProblemList } from "web/ui/problem_list";
import { StorageNotice } from "web/ui/storage_notice";

interface WorkshopPageProps {
  tool: Tool;
  book: Workbook;
  /** What to look at: a level, a style. */
  choices: ComponentChildren;
  reviews: Review[];
  settings: ComponentChildren;
  children: ComponentChildren;
}

function VersionSwitch({ book }: { book: Workbook }) {
  return (
    <Switch
      name={texts.version}
      value={book.shownVersion.value}
      options={[
        ["before", texts.before],
        ["after", texts.after],
      ]}
      onChoose={(version) => {
        book.shownVersion.value = version;
      }}
    />
  );
}

function Actions({ book }: { book: Workbook }) {
  const { errors } = book.report.value;
  return (
    <footer class="workshop-actions">
      {errors.length > 0 && (
        <div class="workshop-errors" role="alert">
          <ProblemList report={{ errors, advice: [] }} />
        </div>
      )}
      {book.dropped.value.length > 0 && !book.history.canUndo.value && (
        <p class="workshop-errors" role="alert">
          {texts.dropped(book.dropped.value.join(", "))}
        </p>
      )}
      <UndoRedo history={book.history} />
      <IconButton
        icon="reset"
        label={texts.resetAll}
        disabled={book.changedPaths.value.length === 0}
        onClick={() => book.resetAll()}
      />
      <SaveButton book={book} />
    </footer>
  );
}

export function WorkshopPage({ tool, book, choices, reviews, settings, children }: WorkshopPageProps) {
  return (
    <div class="workshop" data-tool={tool}>
      <ToolNav tool={tool} />
      <main class="workshop-main">
        <div class="workshop-choices">
          {choices}
          <VersionSwitch book={book} />
        </div>
        {children}
        <div class="workshop-choices">
          <Reviews reviews={reviews} />
        </div>
      </main>
      <aside class="workshop-side" aria-label={texts.settings}>
        <div class="workshop-settings">{settings}</div>
        <Actions book={book} />
      </aside>
      <StorageNotice />
    </div>
  );
}
