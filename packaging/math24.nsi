; The Windows installer. packaging/windows gives it VERSION, FILES (the folder to install), UNINSTALLER and OUT.
; It installs for one user, so it needs no administrator. The records lie elsewhere, and are never touched.

!include common.nsh
SetCompressor /SOLID lzma
; Large enough to find what the two programs share.
SetCompressorDictSize 64
InstallDir "$LOCALAPPDATA\Programs\Math24"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Math24"
VIAddVersionKey /LANG=0 FileDescription "Math24 installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT or Apache-2.0"

!define MUI_FINISHPAGE_RUN "$INSTDIR\math24.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro LANGUAGES

; Otherwise a silent install passes over a file that it can't write, and reports success.
AllowSkipFiles off

Section
    !insertmacro REQUIRE_UNUSED
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    File /oname=uninstall.exe "${UNINSTALLER}"
    CreateShortcut "$SMPROGRAMS\Math24.lnk" "$INSTDIR\math24.exe"
    WriteRegStr HKCU "${LISTING}" DisplayName "Math24"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\math24.exe"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd
