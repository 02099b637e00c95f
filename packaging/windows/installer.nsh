; Our part of CPack's installer. The user's data is under %LOCALAPPDATA%, and nothing here touches it.

!macro CreateShortcuts
  CreateShortCut "$SMPROGRAMS\$STARTMENU_FOLDER\Récré.lnk" "$INSTDIR\bin\recre.exe" "serve --reuse"
  CreateShortCut "$SMPROGRAMS\$STARTMENU_FOLDER\Goûtermageddon (LAN).lnk" "$INSTDIR\bin\recre.exe" \
    "serve --reuse --lan --page gouter/"
!macroend

!macro DeleteShortcuts
  Delete "$SMPROGRAMS\$MUI_TEMP\Récré.lnk"
  Delete "$SMPROGRAMS\$MUI_TEMP\Goûtermageddon (LAN).lnk"
!macroend

; An earlier version's levels and pages must not mix with ours.
!macro RemoveFormerData
  RMDir /r "$INSTDIR\share\recre"
!macroend

!macro Firewall verb conditions
  nsExec::Exec '"$SYSDIR\netsh.exe" advfirewall firewall ${verb} rule name=Recre \
    program="$INSTDIR\bin\recre.exe" ${conditions}'
  Pop $0
!macroend

!macro CloseFirewall
  !insertmacro Firewall delete ""
!macroend

; For neighbours on a private network only. On any other, Windows asks when a party is first hosted.
!macro OpenFirewall
  !insertmacro CloseFirewall
  !insertmacro Firewall add "dir=in action=allow profile=private remoteip=localsubnet"
!macroend
