# Writes OUTPUT, which defines the functions of run/helpers/images.h from KEEPER and SERVER.
set(text "#include \"run/helpers/images.h\"\n")
foreach(name keeper server)
  string(TOUPPER ${name} variable)
  file(SIZE ${${variable}} bytes)
  file(SHA1 ${${variable}} digest)
  string(
    APPEND
    text
    "// The digest makes compiler caches notice a new file.
asm(R\"(.pushsection .rodata /* ${digest} */
upsolve_${name}_bytes: .incbin \"${${variable}}\"
.popsection)\");
extern \"C\" [[gnu::visibility(\"hidden\")]] const char upsolve_${name}_bytes[];
std::string_view upsolve::run::${name}_image() { return {upsolve_${name}_bytes, ${bytes}}; }
")
endforeach()
file(WRITE ${OUTPUT} "${text}")
