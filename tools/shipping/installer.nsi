; The Windows installer. tools/shipping/windows.py defines the names in capitals.
; A 64-bit Wine runs only a 64-bit installer. NSIS for Windows makes only 32-bit ones, which do there.
!ifdef NSIS_WIN32_MAKENSIS
  Target x86-unicode
!else
  Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user

!include LogicLib.nsh
!include MUI2.nsh

!define PROGRAM "$INSTDIR\${TITLE}.exe"
!define SHORTCUT "$SMPROGRAMS\${TITLE}.lnk"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"

Name "${TITLE}"
OutFile "${OUTPUT}"
BrandingText "${TITLE} ${VERSION}"
; No page offers another folder, so nobody's own files can be mixed with those that are removed.
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PANEL}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(SavesStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language picks one. All but the English are model-translated.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
LangString SavesStay ${LANG_ENGLISH} "${TITLE} will be removed. Your saved games, players and settings will stay."
LangString SavesStay ${LANG_SPANISH} "Se desinstalará ${TITLE}. Se conservarán tus partidas, jugadores y ajustes."
LangString SavesStay ${LANG_FRENCH} "${TITLE} va être désinstallé. Vos parties, joueurs et réglages seront conservés."
LangString SavesStay ${LANG_GERMAN} "${TITLE} wird entfernt. Spielstände, Spieler und Einstellungen bleiben erhalten."
LangString StillOpen ${LANG_ENGLISH} "${TITLE} is open. Close it, then try again."
LangString StillOpen ${LANG_SPANISH} "${TITLE} está abierto. Ciérralo y vuelve a intentarlo."
LangString StillOpen ${LANG_FRENCH} "${TITLE} est ouvert. Fermez-le, puis réessayez."
LangString StillOpen ${LANG_GERMAN} "${TITLE} ist geöffnet. Bitte schließen und erneut versuchen."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${TITLE}"
VIAddVersionKey /LANG=0 FileDescription "${TITLE} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

; Windows will not open a running program for writing.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveProgram
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\rumpus.exe"
  ${If} ${FileExists} "${PROGRAM}"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
    Delete "$INSTDIR\rumpus.exe"
    Delete "${PROGRAM}"
  ${EndIf}
!macroend

Section
  ; An older release's libraries must not be left among the new ones.
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "${SHORTCUT}" "${PROGRAM}"
  WriteRegStr HKCU "${LISTING}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

; The data folder is elsewhere, and is never touched.
Section Uninstall
  !insertmacro RemoveProgram
  Delete "${SHORTCUT}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
