// Typed access to the keys of a TOML table, which notes lines, comment anchors and errors on the way.
#pragma once

#include <toml++/toml.h>

#include <functional>

#include "codegen/file/comments.hpp"
#include "codegen/file/reader.hpp"

namespace studio {

struct Reading {
    SourceText source;
    ReadResult& result;
    bool has_comments = false;
    std::vector<CommentAnchor> anchors;
};

// A key that is absent leaves its target as it is.
class TableReader {
public:
    // The place is that of the file, of a table such as [[atomic]], or of a list entry.
    TableReader(Reading& reading, const toml::table& table, Place place, Comments& comments);

    void read(std::string_view key, std::string& text);
    void read(std::string_view key, std::optional<std::string>& text);
    void read(std::string_view key, bool& flag);
    void read(std::string_view key, double& number);
    void read(std::string_view key, std::uint64_t& number);
    void read(std::string_view key, Formalism& formalism);
    void read(std::string_view key, PlotKind& kind);
    void read(std::string_view key, CrossingDirection& direction);
    void read(std::string_view key, SolverKind& kind);
    void read(std::string_view key, Endpoint& endpoint);
    void read(std::string_view key, std::optional<Point>& point);
    void read(std::string_view key, std::vector<Point>& points);
    void read(std::string_view key, std::vector<std::string>& words);
    void read(std::string_view key, std::vector<Assignment>& assignments);
    void read(std::string_view key, std::vector<DebugRule>& rules);
    void read_expression(std::string_view key, std::string& expression);
    void read_code(std::string_view key, std::string& code);

    // A list of tables: the file's own, which start a section, or the entries of one of those.
    template <class Item>
    void read_list(std::string_view key, std::vector<Item>& items, void (*read_item)(TableReader&, Item&),
                   Section section = Section::file) {
        const std::vector<const toml::table*> tables = tables_at(key);
        items.resize(tables.size());  // at once, since anchors point into the items
        for (std::size_t k = 0; k < tables.size(); ++k) {
            TableReader item(reading_, *tables[k], item_place(key, k, *tables[k], section), items[k].comments);
            read_item(item, items[k]);
            item.refuse_other_keys();
        }
    }

    void refuse_other_keys();

private:
    using PairVisitor = std::function<void(const std::string& name, const toml::node& value)>;

    const toml::node* take(std::string_view key);
    // The words are in the order of the enum's values.
    template <class Choice>
    void read_choice(std::string_view key, Choice& choice, const std::vector<std::string_view>& words);
    const toml::array* take_list(std::string_view key, std::string_view expected);
    std::vector<const toml::table*> tables_at(std::string_view key);
    void visit_pairs(std::string_view key, std::string_view expected, const PairVisitor& visit);
    std::string expression_of(const toml::node& node, std::string_view key);
    Point point_of(const toml::node& node, std::string_view key);

    Place place_of(std::string_view key) const;
    Place item_place(std::string_view key, std::size_t index, const toml::table& item, Section section) const;
    void note_line(Place place, const toml::node& node);
    void anchor(const toml::source_position& at, std::string_view key, bool opens_table = false);
    void refuse(const toml::node& node, std::string message);
    void expect(const toml::node& node, std::string_view key, std::string_view expected);

    Reading& reading_;
    const toml::table& table_;
    Place place_;
    Comments& comments_;
    std::vector<std::string_view> known_keys_;
    std::size_t keys_found_ = 0;
};

}  // namespace studio
