// equilibrage.html[?niveau=ID]
import { BalanceDesk } from "games/gardiens/web/workshop/balance/desk";
import { openShelves } from "games/gardiens/web/workshop/balance/levels";
import { BalancePage } from "games/gardiens/web/workshop/balance/page";
import { numbersPath } from "games/gardiens/web/workshop/balance/surveyor";
import { startTool } from "games/gardiens/web/workshop/frame/start";
import { Workbook } from "games/gardiens/web/workshop/frame/workbook";
import "./balance.css";

startTool(async (loaded) => {
  const book = new Workbook(loaded.workshop);
  const [shelves] = await Promise.all([openShelves(book), book.open([numbersPath])]);
  const wanted = new URLSearchParams(location.search).get("niveau");
  return <BalancePage desk={new BalanceDesk(loaded, book, shelves, wanted)} />;
});
