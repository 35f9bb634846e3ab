# Script: writes OUTPUT, a C++ file whose FUNCTION lists every file of the FOLDERS (separated by "|").
string(REPLACE "|" ";" folders "${FOLDERS}")
set(arrays "")
set(entries "")
set(count 0)
foreach(folder IN LISTS folders)
    cmake_path(GET folder FILENAME name)
    file(GLOB_RECURSE files RELATIVE ${folder} ${folder}/*)
    list(FILTER files EXCLUDE REGEX "(^|/)\\.|^README\\.md$")
    foreach(file IN LISTS files)
        file(READ ${folder}/${file} hex HEX)
        string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
        string(APPEND arrays "constexpr char bytes${count}[] = {${bytes} 0};\n")
        string(APPEND entries "    {\"${name}\", \"${file}\", {bytes${count}, sizeof bytes${count} - 1}},\n")
        math(EXPR count "${count} + 1")
    endforeach()
endforeach()
file(WRITE ${OUTPUT} "#include \"core/assets/embedded_file.h\"
namespace stirrup {
namespace {
${arrays}constexpr EmbeddedFile files[] = {
${entries}};
}
std::span<const EmbeddedFile> ${FUNCTION}() { return files; }
}
")
