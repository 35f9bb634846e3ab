# Script: writes OUTPUT, a C++ file that holds every file of the folders in TEMPLATES (separated by "|").
string(REPLACE "|" ";" folders "${TEMPLATES}")
set(arrays "")
set(entries "")
set(count 0)
foreach(folder IN LISTS folders)
    cmake_path(GET folder FILENAME template)
    file(GLOB_RECURSE files RELATIVE ${folder} ${folder}/*)
    list(FILTER files EXCLUDE REGEX "(^|/)\\.")
    foreach(file IN LISTS files)
        file(READ ${folder}/${file} hex HEX)
        string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
        string(APPEND arrays "constexpr char bytes${count}[] = {${bytes} 0};\n")
        string(APPEND entries "    {\"${template}\", \"${file}\", {bytes${count}, sizeof bytes${count} - 1}},\n")
        math(EXPR count "${count} + 1")
    endforeach()
endforeach()
file(WRITE ${OUTPUT} "#include \"app/templates/templates.h\"
namespace stirrup {
namespace {
${arrays}constexpr TemplateFile files[] = {
${entries}};
}
std::span<const TemplateFile> templateFiles() { return files; }
}
")
