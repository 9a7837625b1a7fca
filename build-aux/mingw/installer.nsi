; Installs Orbat for one user. build-aux/windows defines VERSION, OUTPUT, ICON, the FOLDER to
; install, and REMOVALS: a script that deletes each of that folder's files by name.

Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh

!define WINDOW "$INSTDIR\bin\orbat-window.exe"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Orbat"
!define CLASSES "Software\Classes"
!define FILE_TYPE "Orbat.Campaign"

Name "Orbat"
BrandingText "Orbat ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Orbat"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(KEPT)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE French
LangString CAMPAIGN ${LANG_ENGLISH} "Orbat campaign"
LangString CAMPAIGN ${LANG_GERMAN} "Orbat-Kampagne"
LangString CAMPAIGN ${LANG_FRENCH} "Campagne Orbat"
LangString IN_USE ${LANG_ENGLISH} "Orbat is open. Close it, then try again."
LangString IN_USE ${LANG_GERMAN} "Orbat ist geöffnet. Bitte schließen und erneut versuchen."
LangString IN_USE ${LANG_FRENCH} "Orbat est ouvert. Fermez-le, puis réessayez."
LangString KEPT ${LANG_ENGLISH} "Orbat will be removed. Your campaigns, army lists and backups stay."
LangString KEPT ${LANG_GERMAN} "Orbat wird entfernt. Kampagnen, Armeelisten und Sicherungen bleiben erhalten."
LangString KEPT ${LANG_FRENCH} "Orbat va être supprimé. Vos campagnes, listes d’armée et sauvegardes sont conservées."

; A running program cannot be written to. Stopping here leaves the old version whole.
!macro WaitUntilClosed program seconds
  StrCpy $1 ${seconds}
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} $1 > 0
      IntOp $1 $1 - 1
      Sleep 1000
    ${ElseIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IN_USE)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro WaitForOrbat
  !insertmacro WaitUntilClosed "${WINDOW}" 0
  !insertmacro WaitUntilClosed "$INSTDIR\bin\orbat.exe" 0
  !insertmacro WaitUntilClosed "$INSTDIR\bin\gdbus.exe" 15 ; It outlives the window a little.
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
  !insertmacro WaitForOrbat

  ; Only the old version's uninstaller knows which files were its own.
  ${If} ${FileExists} "${WINDOW}"
  ${AndIf} ${FileExists} "$INSTDIR\uninstall.exe"
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  ; The shortcut starts here, so that no campaign is saved among the program's files by default.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Orbat.lnk" "${WINDOW}"

  WriteRegStr HKCU "${CLASSES}\.orbat" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(CAMPAIGN)"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${WINDOW},0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${WINDOW}" "%1"'
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${ENTRY}" DisplayName "Orbat"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${WINDOW},0"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro WaitForOrbat

  ; RMDir without /r leaves a folder that holds anything of the user's.
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"

  ; These may since have passed to a copy in another folder.
  ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
  ${If} $0 == $INSTDIR
    Delete "$SMPROGRAMS\Orbat.lnk"
    DeleteRegKey HKCU "${CLASSES}\.orbat"
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    DeleteRegKey HKCU "${ENTRY}"
    !insertmacro AnnounceFileTypes
  ${EndIf}
SectionEnd
