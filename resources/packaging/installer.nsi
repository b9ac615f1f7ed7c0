; The Windows installer of either game. scripts/bundle-windows defines GAME, TITLE, VERSION, AUTHORS, FILES and OUT.
; It installs for one user, so it needs no administrator. Saves are under %APPDATA%, which it never touches.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh

!define PROGRAM "$INSTDIR\${GAME}.exe"
!define SHORTCUT "$SMPROGRAMS\${TITLE}.lnk"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\games.toss-the-wolf.${GAME}"

Name "${TITLE}"
OutFile "${OUT}"
BrandingText "${TITLE} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
; An upgrade goes where the last version went.
InstallDirRegKey HKCU "${KEY}" InstallLocation

!define MUI_ICON "resources/${GAME}/icon.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "resources/packaging/${GAME}.bmp"
!define MUI_WELCOMEFINISHPAGE_BITMAP_STRETCH AspectFitHeight
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(SavesStay)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Polish
!insertmacro MUI_LANGUAGE Romanian

LangString InUse ${LANG_ENGLISH} "${TITLE} is running. Close it, then try again."
LangString InUse ${LANG_POLISH} "Gra ${TITLE} jest uruchomiona. Zamknij ją i spróbuj ponownie."
LangString InUse ${LANG_ROMANIAN} "Jocul ${TITLE} rulează. Închide-l, apoi încearcă din nou."
LangString SavesStay ${LANG_ENGLISH} "${TITLE} will be removed. Your saves, settings and recordings will stay."
LangString SavesStay ${LANG_POLISH} "Gra ${TITLE} zostanie usunięta. Twoje zapisy, ustawienia i nagrania pozostaną."
LangString SavesStay ${LANG_ROMANIAN} "Jocul ${TITLE} va fi șters. Salvările, setările și înregistrările tale rămân."

; Windows wants four numbers, with no suffix.
!searchparse /noerrors "${VERSION}-" "" RELEASE "-"
VIProductVersion "${RELEASE}.0"
VIAddVersionKey /LANG=0 ProductName "${TITLE}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${TITLE} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${AUTHORS}"

; A running program can be neither replaced nor deleted, so nothing is changed until it can be opened for writing.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(InUse)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

Section Game GAME_SECTION
  !insertmacro WaitUntilClosed
  SetOutPath "$INSTDIR"
  File "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall-${GAME}.exe"
  CreateShortcut "${SHORTCUT}" "${PROGRAM}"

  WriteRegStr HKCU "${KEY}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${KEY}" Publisher "${AUTHORS}"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall-${GAME}.exe"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall-${GAME}.exe" /S'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
  SectionGetSize ${GAME_SECTION} $0
  WriteRegDWORD HKCU "${KEY}" EstimatedSize $0
SectionEnd

; Files go by name, since the player may keep others in the same folder.
Section Uninstall
  !insertmacro WaitUntilClosed
  Delete "${SHORTCUT}"
  Delete "${PROGRAM}"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\licences.txt"
  Delete "$INSTDIR\uninstall-${GAME}.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
