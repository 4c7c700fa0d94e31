#include "codegen/file/table_reader.hpp"

#include <fmt/format.h>

#include <charconv>

#include "codegen/project/endpoint.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

int line_of(const toml::node& node) { return static_cast<int>(node.source().begin.line); }
int column_of(const toml::node& node) { return static_cast<int>(node.source().begin.column); }

// A number may also be written in quotes.
template <class Number>
bool number_of(const toml::node& node, Number& number) {
    if (const auto* text = node.as_string()) {
        const char* end = (*text)->data() + (*text)->size();
        const auto [stop, error] = std::from_chars((*text)->data(), end, number);
        return error == std::errc() && stop == end;
    }
    const std::optional<Number> value = node.is_number() ? node.value<Number>() : std::nullopt;
    if (value) number = *value;
    return value.has_value();
}

}  // namespace

TableReader::TableReader(Reading& reading, const toml::table& table, Place place, Comments& comments)
    : reading_(reading), table_(table), place_(std::move(place)), comments_(comments) {
    known_keys_.reserve(16);
    if (place_.section == Section::file) return;
    note_line(place_, table);
    anchor(table.source().begin, "", place_.item < 0);
}

Place TableReader::place_of(std::string_view key) const {
    Place place = place_;
    (place.item < 0 ? place.key : place.field) = key;
    return place;
}

Place TableReader::item_place(std::string_view key, std::size_t index, const toml::table& item, Section section) const {
    if (section != Section::file) return {.section = section, .owner = item["name"].value_or(std::string())};
    Place place = place_of(key);
    place.item = static_cast<int>(index);
    return place;
}

// Of two tables with one name the later is kept, since that is the one reported as a duplicate.
void TableReader::note_line(Place place, const toml::node& node) {
    reading_.result.lines.insert_or_assign(std::move(place), line_of(node));
}

// An entry is saved on one line, so all its comments are the entry's own.
void TableReader::anchor(const toml::source_position& at, std::string_view key, bool opens_table) {
    if (!reading_.has_comments) return;
    reading_.anchors.push_back({static_cast<int>(at.line), static_cast<int>(at.column), &comments_,
                                std::string(place_.item < 0 ? key : ""), opens_table});
}

void TableReader::refuse(const toml::node& node, std::string message) {
    reading_.result.diagnostics.push_back({.place = place_, .message = std::move(message), .file_line = line_of(node)});
}

void TableReader::expect(const toml::node& node, std::string_view key, std::string_view expected) {
    refuse(node, fmt::format("'{}' must be {}.", key, expected));
}

const toml::node* TableReader::take(std::string_view key) {
    known_keys_.push_back(key);
    const toml::node* node = keys_found_ < table_.size() ? table_.get(key) : nullptr;
    if (!node) return nullptr;
    ++keys_found_;
    if (place_.item >= 0 && line_of(*node) == line_of(table_)) return node;
    note_line(place_of(key), *node);
    if (!node->is_array()) anchor(node->source().begin, key);
    return node;
}

const toml::array* TableReader::take_list(std::string_view key, std::string_view expected) {
    const toml::node* node = take(key);
    if (!node) return nullptr;
    const toml::array* list = node->as_array();
    if (!list) {
        expect(*node, key, expected);
        return nullptr;
    }
    const bool has_brackets = !list->is_array_of_tables() || list->front().as_table()->is_inline();
    if (has_brackets) {
        anchor(list->source().begin, key);
        anchor(list->source().end, list_end_key(key));
    }
    return list;
}

std::vector<const toml::table*> TableReader::tables_at(std::string_view key) {
    const std::string expected = place_.section == Section::file
                                     ? fmt::format("a list of tables, each under its own [[{}]]", key)
                                     : "a list of tables, as in [{ … }, { … }]";
    std::vector<const toml::table*> tables;
    const toml::array* list = take_list(key, expected);
    if (!list) return tables;
    for (const toml::node& item : *list) {
        if (item.is_table()) {
            tables.push_back(item.as_table());
        } else {
            expect(item, key, expected);
        }
    }
    // The file's own lists are saved as headers, which leave no key or bracket to carry a comment.
    if (place_.section == Section::file)
        std::erase_if(reading_.anchors, [&](const CommentAnchor& anchor) {
            return anchor.comments == &comments_ && (anchor.key == key || anchor.key == list_end_key(key));
        });
    return tables;
}

void TableReader::refuse_other_keys() {
    if (keys_found_ == table_.size()) return;
    for (const auto& [key, node] : table_) {
        if (std::ranges::find(known_keys_, key.str()) != known_keys_.end()) continue;
        std::string hint = suggestion(key.str(), known_keys_);
        if (place_.section != Section::file && (key == "imports" || key == "prelude" || key == "helpers"))
            hint = " It belongs at the top of the file, before the first [[table]].";
        if (hint.empty()) hint = fmt::format(" The keys here are {}.", fmt::join(known_keys_, ", "));
        refuse(node, fmt::format("Unknown key '{}'.{}", key.str(), hint));
    }
}

void TableReader::read(std::string_view key, std::optional<std::string>& text) {
    const toml::node* node = take(key);
    if (node && !(text = node->value_exact<std::string>())) expect(*node, key, "text in quotes");
}

void TableReader::read(std::string_view key, std::string& text) {
    std::optional<std::string> found;
    read(key, found);
    if (found) text = std::move(*found);
}

void TableReader::read_code(std::string_view key, std::string& code) {
    read(key, code);
    if (code.empty()) return;
    const toml::node& node = *table_.get(key);
    Place place = place_of(key);
    for (const LineRun& run : reading_.source.string_lines_at(line_of(node), column_of(node))) {
        place.line = run.string_line;
        reading_.result.lines[place] = run.file_line;
    }
}

std::string TableReader::expression_of(const toml::node& node, std::string_view key) {
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
    if (!node.is_number()) {
        expect(node, key, R"(a number, true, false or C++ in quotes, such as "p.k - 1" or "{1, 2, 3}")");
        return {};
    }
    std::string spelling(reading_.source.number_at(line_of(node), column_of(node)));
    std::erase(spelling, '_');
    if (spelling.starts_with("0o")) spelling.erase(1, 1);
    return spelling.ends_with("nan") ? "NAN" : spelling;
}

void TableReader::read_expression(std::string_view key, std::string& expression) {
    if (const toml::node* node = take(key)) expression = expression_of(*node, key);
}

void TableReader::read(std::string_view key, bool& flag) {
    const toml::node* node = take(key);
    if (!node) return;
    if (!node->is_boolean()) expect(*node, key, "true or false");
    flag = node->value_or(false);
}

void TableReader::read(std::string_view key, double& number) {
    const toml::node* node = take(key);
    if (node && node->is_integer()) {
        number = static_cast<double>(node->as_integer()->get());
    } else if (node && !number_of(*node, number)) {
        expect(*node, key, "a number");
    }
}

void TableReader::read(std::string_view key, std::uint64_t& number) {
    const toml::node* node = take(key);
    if (node && !number_of(*node, number)) expect(*node, key, "a whole number, 0 or more");
}

template <class Choice>
void TableReader::read_choice(std::string_view key, Choice& choice, const std::vector<std::string_view>& words) {
    const toml::node* node = take(key);
    if (!node) return;
    if (const auto found = std::ranges::find(words, node->value_or(std::string_view())); found != words.end()) {
        choice = static_cast<Choice>(found - words.begin());
        return;
    }
    std::string expected;
    for (const std::string_view word : words)
        expected += fmt::format("{}\"{}\"", expected.empty() ? "" : word == words.back() ? " or " : ", ", word);
    expect(*node, key, expected);
}

void TableReader::read(std::string_view key, Formalism& formalism) {
    read_choice(key, formalism, {"parallel", "classic"});
}

void TableReader::read(std::string_view key, PlotKind& kind) { read_choice(key, kind, {"time", "xy", "histogram"}); }

void TableReader::read(std::string_view key, CrossingDirection& direction) {
    read_choice(key, direction, {std::begin(direction_names), std::end(direction_names)});
}

void TableReader::read(std::string_view key, SolverKind& kind) { read_choice(key, kind, {"explicit", "stiff"}); }

void TableReader::read(std::string_view key, Endpoint& endpoint) {
    const toml::node* node = take(key);
    if (!node) return;
    const toml::array* parts = node->as_array();
    if (const auto* text = node->as_string()) {
        endpoint = parse_endpoint(text->get());
    } else if (parts && parts->size() == 4 && parts->is_homogeneous(toml::node_type::string)) {
        const auto part = [&](std::size_t k) { return (*parts)[k].as_string()->get(); };
        endpoint = {part(0), part(1), part(2), part(3)};
    } else {
        expect(*node, key, R"(text such as "queue.out")");
    }
}

Point TableReader::point_of(const toml::node& node, std::string_view key) {
    Point point;
    const toml::array* pair = node.as_array();
    if (!pair || pair->size() != 2 || !number_of((*pair)[0], point.x) || !number_of((*pair)[1], point.y))
        refuse(node, fmt::format("A point in '{}' must be two whole numbers, as in [120, 40].", key));
    return point;
}

void TableReader::read(std::string_view key, std::optional<Point>& point) {
    if (const toml::node* node = take(key)) point = point_of(*node, key);
}

void TableReader::read(std::string_view key, std::vector<Point>& points) {
    if (const toml::array* list = take_list(key, "a list of points, as in [[120, 40], [120, 80]]"))
        for (const toml::node& item : *list) points.push_back(point_of(item, key));
}

void TableReader::read(std::string_view key, std::vector<std::string>& words) {
    constexpr std::string_view expected = R"(a list of texts in quotes, as in ["a", "b"])";
    const toml::array* list = take_list(key, expected);
    if (!list) return;
    Place place = place_of(key);
    for (const toml::node& item : *list) {
        if (!item.is_string()) return expect(item, key, expected);
        place.item = static_cast<int>(words.size());
        note_line(place, item);
        words.push_back(item.as_string()->get());
        anchor(item.source().begin, list_word_key(key, words.back()));
    }
}

// A table in the order of the file, or a list of [name, value] pairs, which can hold a name twice.
void TableReader::visit_pairs(std::string_view key, std::string_view expected, const PairVisitor& visit) {
    const toml::node* node = take(key);
    if (!node) return;
    std::vector<std::pair<std::string, const toml::node*>> pairs;
    if (const toml::table* table = node->as_table()) {
        for (const auto& [name, value] : *table) pairs.emplace_back(name.str(), &value);
        std::ranges::sort(pairs, {}, [](const auto& p) { return std::pair(line_of(*p.second), column_of(*p.second)); });
    } else if (const toml::array* list = node->as_array()) {
        for (const toml::node& item : *list) {
            const toml::array* pair = item.as_array();
            if (!pair || pair->size() != 2 || !pair->front().is_string()) return expect(item, key, expected);
            pairs.emplace_back(pair->front().as_string()->get(), &pair->back());
        }
    } else {
        expect(*node, key, expected);
    }
    for (const auto& [name, value] : pairs) {
        anchor(value->source().begin, key);
        if (line_of(*value) != line_of(*node)) {
            Place place = place_of(key);
            place.field += (place.field.empty() ? "" : ".") + name;
            note_line(std::move(place), *value);
        }
        visit(name, *value);
    }
}

void TableReader::read(std::string_view key, std::vector<Assignment>& assignments) {
    visit_pairs(key, "a table, as in { mean = 0.8 }", [&](const std::string& name, const toml::node& value) {
        assignments.push_back({name, expression_of(value, name)});
    });
}

void TableReader::read(std::string_view key, std::vector<DebugRule>& rules) {
    constexpr std::string_view expected = R"(a table of quoted globs and levels, as in { "line.*" = 2 })";
    visit_pairs(key, expected, [&](const std::string& glob, const toml::node& value) {
        rules.push_back({glob});
        if (!number_of(value, rules.back().level)) expect(value, key, expected);
    });
}

}  // namespace studio
