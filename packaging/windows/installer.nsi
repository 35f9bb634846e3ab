; Installs for one user, so it asks for no rights. It removes only files that it has put there: never a project, even
; one in its own folder, nor the settings (HKCU\Software\Stirrup) or unsaved edits (%LOCALAPPDATA%\Stirrup).
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
!include MUI2.nsh
!include LogicLib.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Stirrup"
!define STUDIO "$INSTDIR\bin\stirrup-studio.exe"
Name Stirrup
BrandingText "Stirrup ${VERSION}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Stirrup"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "..\..\resources\package\stirrup.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "${STUDIO}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Stirrup will be removed from this folder. Your projects and settings stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be opened for writing. Going on would leave half of each version.
!macro WAIT_UNTIL_CLOSED FILE
    ${DoWhile} ${FileExists} "${FILE}"
        ClearErrors
        FileOpen $0 "${FILE}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Stirrup is running, or something else has ${FILE} open. Save your work and close it, then press Retry." /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Abort
        ${EndIf}
    ${Loop}
!macroend
!macro WAIT_UNTIL_ALL_CLOSED
    !insertmacro WAIT_UNTIL_CLOSED "${STUDIO}"
    !insertmacro WAIT_UNTIL_CLOSED "$INSTDIR\bin\stirrup.exe"
    !insertmacro WAIT_UNTIL_CLOSED "$INSTDIR\bin\libstirrup.dll"
!macroend

Section
    !insertmacro WAIT_UNTIL_ALL_CLOSED
    ; An earlier version knows best which files were its own.
    ${If} ${FileExists} "$INSTDIR\uninstall-stirrup.exe"
        ExecWait '"$INSTDIR\uninstall-stirrup.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}\*"
    WriteUninstaller "$INSTDIR\uninstall-stirrup.exe"
    SetOutPath "$DOCUMENTS" ; Where the shortcut starts.
    CreateShortcut "$SMPROGRAMS\Stirrup.lnk" "${STUDIO}"
    WriteRegStr HKCU "${ENTRY}" DisplayName Stirrup
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${STUDIO}"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall-stirrup.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall-stirrup.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WAIT_UNTIL_ALL_CLOSED
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall-stirrup.exe"
    RMDir "$INSTDIR"
    ; A copy in another folder may have taken these over.
    ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
    ${If} $0 == $INSTDIR
        Delete "$SMPROGRAMS\Stirrup.lnk"
        DeleteRegKey HKCU "${ENTRY}"
    ${EndIf}
SectionEnd
