; The Windows installer. scripts/installer.py compiles it, from the top of the checkout.
; It installs for one user, and never touches the family's own files in %APPDATA%\oldmaid.

Target "${TARGET}"
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define WORK "build\oldmaid"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\OldMaid"
!define GAME_IS_OPEN_STATUS 5
!include /CHARSET=UTF8 "${WORK}\installer.nsh" ; VERSION, KILOBYTES and the macro LANGUAGES.

Name "$(Title)"
OutFile "dist\OldMaid-Setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Old Maid"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "$(Title) ${VERSION}"

!define MUI_ICON "${WORK}\oldmaid.ico"
!define MUI_UNICON "${WORK}\oldmaid.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WORK}\welcome.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(About)$\r$\n$\r$\n$_CLICK"
!define MUI_FINISHPAGE_RUN "$INSTDIR\oldmaid.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro LANGUAGES ; Windows' own language is used if it is one of them, or else English.

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Old Maid"
VIAddVersionKey /LANG=0 FileDescription "Old Maid Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT License"

; Removes only what was installed, since /D may name a folder that holds other things too.
!macro REMOVE_GAME
    ${DoWhile} ${FileExists} "$INSTDIR\oldmaid.exe"
        Delete "$INSTDIR\oldmaid.exe" ; Windows refuses while it runs.
        ${If} ${FileExists} "$INSTDIR\oldmaid.exe"
            ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "$(GameIsOpen)" /SD IDCANCEL IDCANCEL`
                SetErrorLevel ${GAME_IS_OPEN_STATUS}
                Quit
            ${EndIf}
        ${EndIf}
    ${Loop}
    ${If} ${FileExists} "$INSTDIR\_internal\oldmaid_qt\*.*"
        RMDir /r "$INSTDIR\licenses"
        RMDir /r "$INSTDIR\_internal"
    ${EndIf}
    ; The shortcut has the name that the game had in the language of that time.
    ReadRegStr $0 HKCU "${ENTRY}" DisplayName
    Delete "$SMPROGRAMS\$0.lnk"
!macroend

Function .onInit
    ${If} ${IsNativeIA32}
    ${OrIfNot} ${AtLeastWin10}
        MessageBox MB_OK|MB_ICONINFORMATION "$(WindowsTooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro REMOVE_GAME
    SetOutPath "$INSTDIR"
    File /r "dist\oldmaid\*"
    File "/oname=licenses\NSIS.txt" "${NSIS_LICENSE}"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\$(Title).lnk" "$INSTDIR\oldmaid.exe"

    WriteRegStr HKCU "${ENTRY}" DisplayName "$(Title)"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\oldmaid.exe"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro REMOVE_GAME
    DeleteRegKey HKCU "${ENTRY}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
SectionEnd
