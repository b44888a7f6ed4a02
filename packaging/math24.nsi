; The Windows installer. .ci/package gives it VERSION, FILES (the folder to install) and OUT.
; It installs for one user, so it needs no administrator. The records lie elsewhere, and are never touched.

; 64 bits, as the programs are.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
; Large enough to find what the two programs share.
SetCompressorDictSize 64
Name "Math24"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Math24"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Math24"
VIAddVersionKey /LANG=0 FileDescription "Math24 installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT or Apache-2.0"

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Math24"

!include MUI2.nsh
!define MUI_ICON math24.ico
!define MUI_UNICON math24.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\math24.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese

Section
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Math24.lnk" "$INSTDIR\math24.exe"
    WriteRegStr HKCU "${LISTING}" DisplayName "Math24"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\math24.exe"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

; File by file, so that whatever else was put in the folder stays.
Section Uninstall
    Delete "$SMPROGRAMS\Math24.lnk"
    Delete "$INSTDIR\math24.exe"
    Delete "$INSTDIR\math24-gen.exe"
    Delete "$INSTDIR\uninstall.exe"
    RMDir /r "$INSTDIR\licences"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${LISTING}"
SectionEnd
