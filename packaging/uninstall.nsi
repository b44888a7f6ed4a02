; uninstall.exe. packaging/windows gives it OUT.
; NSIS's own uninstaller starts a copy of itself and reports success at once. So this program stands before it: it fails
; while a file is in use, and only then starts that copy.

!include common.nsh
!include FileFunc.nsh
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro LANGUAGES

; The installer's pages are never reached.
Page instfiles
Section
SectionEnd

Function .onInit
    ; Whoever names the folder, with NSIS's usual `_?=`, expects to be kept waiting until the end.
    ${GetParameters} $0
    ${GetOptions} $0 "_?=" $1
    StrCpy $INSTDIR $EXEDIR
    !insertmacro REQUIRE_UNUSED

    ; A folder can't be removed while a program works in it.
    SetOutPath $TEMP
    ClearErrors
    WriteUninstaller "$TEMP\math24-uninstall.exe"
    StrCpy $2 0
    ${If} $1 != ""
        ExecWait '"$TEMP\math24-uninstall.exe" $0' $2
    ${Else}
        Exec '"$TEMP\math24-uninstall.exe" $0 _?=$INSTDIR'
    ${EndIf}
    ${IfThen} ${Errors} ${|} StrCpy $2 ${FAILED} ${|}
    SetErrorLevel $2
    Quit
FunctionEnd

; File by file, so that whatever else was put in the folder stays.
Section Uninstall
    !insertmacro REQUIRE_UNUSED
    ClearErrors
    Delete "$INSTDIR\math24.exe"
    Delete "$INSTDIR\math24-gen.exe"
    Delete "$INSTDIR\CHANGELOG.md"
    ${If} ${Errors}
        SetErrorLevel ${FAILED}
        Abort
    ${EndIf}
    RMDir /r "$INSTDIR\licences"
    Delete "$SMPROGRAMS\Math24.lnk"
    DeleteRegKey HKCU "${LISTING}"
    ; It may still be on its way out.
    ${For} $0 1 50
        Delete "$INSTDIR\uninstall.exe"
        ${IfNotThen} ${FileExists} "$INSTDIR\uninstall.exe" ${|} ${Break} ${|}
        Sleep 100
    ${Next}
    RMDir "$INSTDIR"
SectionEnd
