# Turns lines of `PATH:TEXT` from licence files into one section for each different text. scripts/licences runs this.
# $crates[0] lists {name, version, license, authors, folder}, and $standard is the folder of standard texts.

def is_copyright: test("^\\s*(copyright\\s*(\\(c\\)|©|[0-9]{4})|©)"; "i") or test("^\\s*Copyright [A-Z]");
def trimmed: join("\n") | sub("^\\s*\n"; "") | sub("\\s+$"; "") | gsub("\n{3,}"; "\n\n");

# The appendix to Apache's terms only says how to apply them.
def terms:
  (map(contains("END OF TERMS AND CONDITIONS")) | index(true) // length) as $appendix
  | .[:$appendix] + (.[$appendix:] | .[(map(contains("limitations under the License")) | index(true) // length) + 1:]);

def licence:
  map(sub("\\s+$"; "") | select(test("^\\s*[-=]{3,}$") | not)) | terms
  # Texts that differ only in the holders named at their head are one text.
  | {holders: (.[:12] | map(select(is_copyright))), text: ((.[:12] | map(select(is_copyright | not))) + .[12:] | trimmed)}
  | .text |= sub("^(# )?(The )?MIT Licen[sc]e( \\(MIT\\))?\\s*"; "");

# Where the licence is a choice that MIT is among, MIT is chosen.
def offers_mit: .license | test("\\bMIT\\b") and (contains(" AND ") | not);
def is_alternative: test("apache|zlib|bsd|isc"; "i");

(reduce (inputs | index(":") as $colon | [.[:$colon], .[$colon + 1:]]) as [$path, $line] ({}; .[$path] += [$line])) as $files
| ($files | keys) as $paths
| [ $crates[0][] | . as $crate
    | [$paths[] | select(startswith($crate.folder)) | ltrimstr($crate.folder)
        | select(($crate | offers_mit) and is_alternative or contains("GPL") | not)] as $own
    | ( ($files[.folder + $own[]] | licence),
        # Some crates name their licence and leave its text out. CC0 asks for no notice.
        ( select(($own | all(contains("/"))) and .license != "CC0-1.0")
          | ($files["\($standard)/\(if offers_mit then "MIT" else .license end).txt"]
              // error("\(.name) has no text for \(.license): put one in \($standard)") | licence)
          + {holders: ["Copyright \($crate.authors | map(sub(" *<.*"; "")) | join(", ") | select(. != "")
              // "the authors of \($crate.name)")"]} ) )
    | .crate = "\($crate.name) \($crate.version)" ]
| group_by(.text | ascii_downcase | explode | map(select(. >= 97 and . <= 122))) | sort_by(.[0].crate)[]
| "", "=" * 79, (map(.crate) | unique | join(", ")), "", (map(.holders[]) | unique[] | ., ""), .[0].text
