# Writes OUTPUT, which defines upsolve::MODULE::embedded_files() from FILES below ROOT.
set(entries "")
foreach(file IN LISTS FILES)
  file(READ ${ROOT}/${file} hex HEX)
  string(LENGTH "${hex}" digits)
  math(EXPR bytes "${digits} / 2")
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "      {\"${file}\", {\"${escaped}\", ${bytes}}},\n")
endforeach()
file(
  WRITE ${OUTPUT}
  "#include \"base/embedded.h\"
namespace upsolve::${MODULE} {
std::span<const EmbeddedFile> embedded_files() {
  static constexpr EmbeddedFile files[] = {
${entries}  };
  return files;
}
}
")
