; The setup program for Windows. windows_setup.py compiles it, and defines VERSION, FOLDER and the like.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define PROGRAM "$INSTDIR\coin-games.exe"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Coin Games"
!define CLASS_KIND "CoinGames.Class"
; A silent run shows no message, so its exit status has to tell these apart.
!define STATUS_IN_USE 3
!define STATUS_NO_RIGHT 5

Name "Coin Games"
BrandingText "Coin Games ${VERSION}"
OutFile "${OUTPUT}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Coin Games"
VIAddVersionKey /LANG=0 FileDescription "Coin Games Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BANNER}"
!define MUI_WELCOMEPAGE_TEXT "$(WELCOME)"
!define MUI_FINISHPAGE_TEXT "$(FINISHED)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DATA_STAYS)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish

LangString WELCOME ${LANG_ENGLISH} "This installs Coin Games ${VERSION} in$\n$INSTDIR$\n$\nIf you have played before, your matches, stars and classes stay as they are."
LangString WELCOME ${LANG_GERMAN} "Coin Games ${VERSION} wird installiert in$\n$INSTDIR$\n$\nWenn du schon gespielt hast, bleiben deine Matches, Sterne und Klassen erhalten."
LangString WELCOME ${LANG_SPANISH} "Coin Games ${VERSION} se instalará en$\n$INSTDIR$\n$\nSi ya has jugado, tus partidas, estrellas y clases se conservan."
LangString FINISHED ${LANG_ENGLISH} "You will find Coin Games in the Start menu."
LangString FINISHED ${LANG_GERMAN} "Du findest Coin Games im Startmenü."
LangString FINISHED ${LANG_SPANISH} "Encontrarás Coin Games en el menú Inicio."
LangString DATA_STAYS ${LANG_ENGLISH} "This removes the program. Your matches, stars and classes stay on this computer."
LangString DATA_STAYS ${LANG_GERMAN} "Das Programm wird entfernt. Deine Matches, Sterne und Klassen bleiben auf diesem Computer."
LangString DATA_STAYS ${LANG_SPANISH} "Se quitará el programa. Tus partidas, estrellas y clases se quedan en este ordenador."
LangString IN_USE ${LANG_ENGLISH} "Coin Games is open. Close it, then try again."
LangString IN_USE ${LANG_GERMAN} "Coin Games ist geöffnet. Schließe es und versuche es noch einmal."
LangString IN_USE ${LANG_SPANISH} "Coin Games está abierto. Ciérralo y vuelve a intentarlo."
LangString NO_RIGHT ${LANG_ENGLISH} "You are not allowed to change $INSTDIR. Run this as an administrator."
LangString NO_RIGHT ${LANG_GERMAN} "Du darfst $INSTDIR nicht ändern. Führe dies als Administrator aus."
LangString NO_RIGHT ${LANG_SPANISH} "No tienes permiso para cambiar $INSTDIR. Ejecuta esto como administrador."
LangString CLASS_FILE ${LANG_ENGLISH} "Coin Games class"
LangString CLASS_FILE ${LANG_GERMAN} "Klasse aus Coin Games"
LangString CLASS_FILE ${LANG_SPANISH} "Clase de Coin Games"

!macro StopIfRefused
    ${If} ${Errors}
        MessageBox MB_ICONSTOP "$(NO_RIGHT)" /SD IDOK
        SetErrorLevel ${STATUS_NO_RIGHT}
        Quit
    ${EndIf}
!macroend

; Stops before anything is changed, unless the folder can be written and the app is closed.
!macro RequireFreeFolder
    ClearErrors
    CreateDirectory $INSTDIR
    GetTempFileName $0 $INSTDIR
    !insertmacro StopIfRefused
    Delete $0
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ; Windows lets nobody write to a program that is running.
        ClearErrors
        FileOpen $0 "${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IN_USE)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel ${STATUS_IN_USE}
            Quit
        ${EndIf}
    ${Loop}
!macroend

; Removes only the program's own parts, since a user may have put other files beside them.
!macro RemoveProgram
    ${If} ${FileExists} "$INSTDIR\_internal\coin_games_gui\*.*"
        RMDir /r "$INSTDIR\_internal"
        RMDir /r "$INSTDIR\licences"
    ${EndIf}
    Delete "${PROGRAM}"
!macroend

!macro AnnounceFileKinds
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
    SetRegView 64
    StrCpy $1 "$LOCALAPPDATA\Programs\Coin Games"
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /AllUsers $0
    ${IfNot} ${Errors}
        SetShellVarContext all
        StrCpy $1 "$PROGRAMFILES64\Coin Games"
    ${EndIf}
    ; A folder given with /D comes first, then that of an earlier installation, then the usual one.
    ${If} $INSTDIR == ""
        ReadRegStr $INSTDIR SHCTX "${ENTRY}" InstallLocation
    ${EndIf}
    ${If} $INSTDIR == ""
        StrCpy $INSTDIR $1
    ${EndIf}
FunctionEnd

Section
    !insertmacro RequireFreeFolder
    ClearErrors
    WriteRegStr SHCTX "${ENTRY}" InstallLocation $INSTDIR
    !insertmacro StopIfRefused
    ; Files that only the older version had must not stay behind, where Python would still load them.
    !insertmacro RemoveProgram
    SetOutPath $INSTDIR
    File /r "${FOLDER}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Coin Games.lnk" "${PROGRAM}"

    WriteRegStr SHCTX "${ENTRY}" DisplayName "Coin Games"
    WriteRegStr SHCTX "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr SHCTX "${ENTRY}" DisplayIcon "${PROGRAM}"
    WriteRegStr SHCTX "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr SHCTX "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD SHCTX "${ENTRY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD SHCTX "${ENTRY}" NoModify 1
    WriteRegDWORD SHCTX "${ENTRY}" NoRepair 1

    WriteRegStr SHCTX "Software\Classes\.coinclass" "" "${CLASS_KIND}"
    WriteRegStr SHCTX "Software\Classes\${CLASS_KIND}" "" "$(CLASS_FILE)"
    WriteRegStr SHCTX "Software\Classes\${CLASS_KIND}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr SHCTX "Software\Classes\${CLASS_KIND}\shell\open\command" "" '"${PROGRAM}" "%1"'
    !insertmacro AnnounceFileKinds
SectionEnd

Function un.onInit
    SetRegView 64
    ReadRegStr $0 HKLM "${ENTRY}" InstallLocation
    ${If} $0 == $INSTDIR
        SetShellVarContext all
    ${EndIf}
FunctionEnd

Section Uninstall
    !insertmacro RequireFreeFolder
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    ; A later installation in another folder has taken over the menu entry and the kind of file.
    ReadRegStr $0 SHCTX "${ENTRY}" InstallLocation
    ${If} $0 == $INSTDIR
        Delete "$SMPROGRAMS\Coin Games.lnk"
        DeleteRegKey SHCTX "${ENTRY}"
        DeleteRegKey SHCTX "Software\Classes\.coinclass"
        DeleteRegKey SHCTX "Software\Classes\${CLASS_KIND}"
        !insertmacro AnnounceFileKinds
    ${EndIf}
SectionEnd
