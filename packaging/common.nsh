; What the installer and the uninstaller share.

; 64 bits, as the programs are.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
Name "Math24"
OutFile "${OUT}"

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Math24"
!define FAILED 2

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON math24.ico
!define MUI_UNICON math24.ico

!macro LANGUAGES
    !insertmacro MUI_LANGUAGE English
    !insertmacro MUI_LANGUAGE SimpChinese
    !insertmacro MUI_LANGUAGE TradChinese
    LangString InUse ${LANG_ENGLISH} "This file is in use, or can't be changed. Close Math24, then try again."
    LangString InUse ${LANG_SIMPCHINESE} "这个文件正在使用，或者无法修改。请先关闭算24点，再重试。"
    LangString InUse ${LANG_TRADCHINESE} "這個檔案正在使用，或者無法修改。請先關閉算24點，再重試。"
!macroend

; Ends with FAILED unless every file of the package that is in the folder can be changed, so that none is or all are.
; Windows opens no running program for writing.
!macro REQUIRE_UNUSED
    !insertmacro REQUIRE_UNUSED_FILES "$INSTDIR" math24.exe
    !insertmacro REQUIRE_UNUSED_FILES "$INSTDIR" math24-gen.exe
    !insertmacro REQUIRE_UNUSED_FILES "$INSTDIR" CHANGELOG.md
    !insertmacro REQUIRE_UNUSED_FILES "$INSTDIR\licences" *.txt
!macroend

!macro REQUIRE_UNUSED_FILES folder pattern
    FindFirst $R0 $R1 "${folder}\${pattern}"
    ${DoWhile} $R1 != ""
        ClearErrors
        FileOpen $R2 "${folder}\$R1" a
        ${IfNot} ${Errors}
            FileClose $R2
            FindNext $R0 $R1
        ${ElseIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "${folder}\$R1$\n$\n$(InUse)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel ${FAILED}
            Quit
        ${EndIf}
    ${Loop}
    FindClose $R0
!macroend
