; Installs for the current user, so it needs no administrator. package.sh defines VERSION, STAGE and OUTPUT.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name Ontoscope
OutFile "${OUTPUT}"
; The folder cannot be chosen, since uninstalling empties it.
!define HOME "$LOCALAPPDATA\Programs\Ontoscope"
!define WINDOWED "${HOME}\bin\ontoscopew.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Ontoscope"
InstallDir "${HOME}"

!include LogicLib.nsh
!include MUI2.nsh
!include WinMessages.nsh
!define MUI_ICON ontoscope.ico
!define MUI_UNICON ontoscope.ico
!define MUI_FINISHPAGE_RUN "${WINDOWED}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE SimpChinese

LangString OpenWith ${LANG_ENGLISH} "Open with Ontoscope"
LangString OpenWith ${LANG_GERMAN} "Mit Ontoscope öffnen"
LangString OpenWith ${LANG_SIMPCHINESE} "用 Ontoscope 打开"
LangString PathFailed ${LANG_ENGLISH} "PATH could not be changed. The command is in ${HOME}\bin."
LangString PathFailed ${LANG_GERMAN} "PATH konnte nicht geändert werden. Der Befehl liegt in ${HOME}\bin."
LangString PathFailed ${LANG_SIMPCHINESE} "无法更改 PATH。命令位于 ${HOME}\bin。"

!macro EditPath OPTIONS
    nsExec::ExecToLog '"$SYSDIR\WindowsPowerShell\v1.0\powershell.exe" -NoProfile -ExecutionPolicy Bypass -File "${HOME}\edit-path.ps1" ${OPTIONS}'
    Pop $0
    ${If} $0 != 0
        MessageBox MB_ICONEXCLAMATION "$(PathFailed)" /SD IDOK
    ${EndIf}
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=5000
!macroend

; The dot keeps the backslash of a drive, as in "C:\", from escaping the closing quote.
!macro AddFolderAction CLASS
    WriteRegStr HKCU "Software\Classes\${CLASS}\shell\Ontoscope" "" "$(OpenWith)"
    WriteRegStr HKCU "Software\Classes\${CLASS}\shell\Ontoscope" Icon "${WINDOWED}"
    WriteRegStr HKCU "Software\Classes\${CLASS}\shell\Ontoscope\command" "" '"${WINDOWED}" "%V\."'
!macroend

Section
    SetOutPath "${HOME}"
    File /r "${STAGE}\*"
    File edit-path.ps1
    WriteUninstaller "${HOME}\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Ontoscope.lnk" "${WINDOWED}"
    !insertmacro AddFolderAction "Directory"
    !insertmacro AddFolderAction "Directory\Background"
    !insertmacro EditPath ""

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Ontoscope
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${WINDOWED}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"${HOME}\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro EditPath "-Remove"
    DeleteRegKey HKCU "Software\Classes\Directory\shell\Ontoscope"
    DeleteRegKey HKCU "Software\Classes\Directory\Background\shell\Ontoscope"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    Delete "$SMPROGRAMS\Ontoscope.lnk"
    RMDir /r "${HOME}"
SectionEnd
