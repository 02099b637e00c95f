import type { SheetCell } from "games/gardiens/web/workshop/frame/contact_sheet";
import type { Version } from "games/gardiens/web/workshop/frame/workbook";
import type { ComponentChild } from "preact";

/** One subject, on the page and on a sheet. */
export interface View {
  title: string;
  help: string;
  /** Beside the title. */
  actions?: ComponentChild;
  content: ComponentChild;
  /** Once all that the subject needs is measured. Of one version, with the other behind it if given. */
  cells(version: Version, behind?: Version): Promise<SheetCell[]>;
}
