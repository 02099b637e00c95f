// Arguments and the system's messages are already UTF-8: packaging/windows/recre.manifest asks for it.
#include "engine/platform/system.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>

// Each needs those above it.
// clang-format off
#include <winsock2.h>
#include <ws2tcpip.h>
#include <windows.h>
#include <iphlpapi.h>
#include <mmsystem.h>
#include <shellapi.h>
#include <shlobj.h>
// clang-format on

#include "engine/platform/files.hpp"

namespace recre::platform {
namespace {

std::string dotted(ULONG address) {
  std::array<char, INET_ADDRSTRLEN> text{};
  return inet_ntop(AF_INET, &address, text.data(), text.size());
}

// A linked list, which starts at the first element. Empty on failure.
std::vector<IP_ADAPTER_ADDRESSES> adapterList() {
  constexpr ULONG flags =
      GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER | GAA_FLAG_INCLUDE_GATEWAYS;
  std::vector<IP_ADAPTER_ADDRESSES> list;
  ULONG bytes = 16 * 1024;
  ULONG status = ERROR_BUFFER_OVERFLOW;
  while (status == ERROR_BUFFER_OVERFLOW) {
    list.resize(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
    status = GetAdaptersAddresses(AF_INET, flags, nullptr, list.data(), &bytes);
  }
  if (status != NO_ERROR) list.clear();
  return list;
}

LanInterface interfaceOf(const IP_ADAPTER_UNICAST_ADDRESS& entry) {
  const ULONG address = reinterpret_cast<const sockaddr_in*>(entry.Address.lpSockaddr)->sin_addr.s_addr;
  const bool hasSubnet = entry.OnLinkPrefixLength < 31;
  return {dotted(address), hasSubnet ? dotted(address | htonl(0xFFFFFFFF >> entry.OnLinkPrefixLength)) : ""};
}

}  // namespace

std::filesystem::path installFolder() {
  constexpr DWORD longestPath = 32768;
  std::wstring program(longestPath, L'\0');
  program.resize(GetModuleFileNameW(nullptr, program.data(), longestPath));
  return std::filesystem::path(program).parent_path().parent_path();
}

// Local rather than roaming: a database must not be copied to and fro while it is open.
std::filesystem::path userDataFolder() {
  const wchar_t* chosen = _wgetenv(L"LOCALAPPDATA");
  std::filesystem::path folder = chosen == nullptr ? L"" : chosen;
  if (!folder.is_absolute()) {
    wchar_t* known = nullptr;
    folder = SUCCEEDED(SHGetKnownFolderPath(FOLDERID_LocalAppData, 0, nullptr, &known)) ? known : L"\\";
    CoTaskMemFree(known);
  }
  return folder / "recre";
}

// The console is the shell's too, so it gets its own code page back.
void prepareTerminal() {
  static const UINT formerCodePage = GetConsoleOutputCP();
  if (SetConsoleOutputCP(CP_UTF8)) std::atexit([] { SetConsoleOutputCP(formerCodePage); });
}

Language terminalLanguage() {
  return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_FRENCH ? Language::French : Language::English;
}

bool errorsGoToTerminal() {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

// Those with a gateway come first: the others are mostly virtual machines' switches.
std::vector<LanInterface> lanInterfaces() {
  const std::vector<IP_ADAPTER_ADDRESSES> list = adapterList();
  std::vector<LanInterface> found;
  for (const bool hasGateway : {true, false}) {
    for (auto* adapter = list.empty() ? nullptr : list.data(); adapter != nullptr; adapter = adapter->Next) {
      if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
      if ((adapter->FirstGatewayAddress != nullptr) != hasGateway) continue;
      for (const auto* entry = adapter->FirstUnicastAddress; entry != nullptr; entry = entry->Next) {
        found.push_back(interfaceOf(*entry));
      }
    }
  }
  return found;
}

void prepareToServe() {
  constexpr int mostOpenFiles = 2048;
  _setmaxstdio(mostOpenFiles);
  timeBeginPeriod(1);  // Otherwise timers fire every 15.6 ms.
}

bool openInBrowser(const std::string& address) {
  const HRESULT com = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
  const std::wstring wideAddress = pathFromUtf8(address).native();
  // We may exit right after, so the call must not leave its work to another thread.
  SHELLEXECUTEINFOW request{.cbSize = sizeof(SHELLEXECUTEINFOW),
                            .fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI,
                            .lpVerb = L"open",
                            .lpFile = wideAddress.c_str(),
                            .nShow = SW_SHOWNORMAL};
  const bool isOpen = ShellExecuteExW(&request) != 0;
  if (SUCCEEDED(com)) CoUninitialize();
  return isOpen;
}

}  // namespace recre::platform
