// The host's routes for the editor (docs/gouter/maps.md).

import type { Folder } from "games/gouter/web/editor/folder";
import type { Drawing } from "games/gouter/web/store/draft";
import { toBase64 } from "web/base64";
import type { Text } from "web/language";
import type { Loaded } from "web/module/wasm_module";
import { askServer, type Reply } from "web/online/api";

export interface ShelfMap {
  id: string;
  name: Text;
  isBuiltIn: boolean;
}

export interface Workshop {
  canInstall: boolean;
  maps: ShelfMap[];
}

const routes = "api/gouter/workshop";
const uploadPatienceMs = 30_000;

function send<Value>(route: string, folder: Folder): Promise<Reply<Value>> {
  const body = Object.fromEntries(Object.entries(folder).map(([name, bytes]) => [name, toBase64(bytes)]));
  return askServer(`${routes}/${route}`, { body, timeoutMs: uploadPatienceMs });
}

export const workshop = {
  describe: () => askServer<Workshop>(routes),
  fetchMap: (id: string) => askServer<Loaded<Drawing>>(`${routes}/map?id=${encodeURIComponent(id)}`),
  read: (folder: Folder) => send<Loaded<Drawing>>("read", folder),
  tryOut: (folder: Folder) => send<{ id: string; ownerKey: string }>("trial", folder),
  install: (folder: Folder, replace: boolean) => send<{ id: string }>(`install?replace=${replace}`, folder),
};
