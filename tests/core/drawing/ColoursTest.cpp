#include "core/drawing/Colours.h"

#include <QTest>
#include <cmath>
#include <numeric>

using namespace atelier;

namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

Triple times(const Matrix &matrix, const Triple &vector)
{
    Triple result{};
    for (int row = 0; row < 3; ++row)
        result[row] = std::max(0.0, std::inner_product(vector.begin(), vector.end(), matrix[row].begin(), 0.0));
    return result;
}

/// A colour in CIE L*a*b*, as seen through `vision`, a matrix on linear RGB.
Triple perceived(const QColor &colour, const Matrix &vision)
{
    const Triple linear{std::pow(colour.redF(), 2.2), std::pow(colour.greenF(), 2.2), std::pow(colour.blueF(), 2.2)};
    Triple xyz =
        times({{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0178, 0.1095, 0.8728}}}, times(vision, linear));
    for (double &part : xyz)
        part = part > 0.008856 ? std::cbrt(part) : 7.787 * part + 16.0 / 116;
    return {116 * xyz[1] - 16, 500 * (xyz[0] - xyz[1]), 200 * (xyz[1] - xyz[2])};
}

} // namespace

class ColoursTest : public QObject {
    Q_OBJECT

private slots:
    void largeTilesAreToldApartWithAnyColourVision()
    {
        // Normal vision, then protanopia, deuteranopia and tritanopia (Machado, Oliveira and Fernandes, 2009).
        const std::array<Matrix, 4> visions{{
            {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
            {{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}},
            {{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}},
            {{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}},
        }};
        for (const Matrix &vision : visions) {
            for (Tile first = 128; first <= 131072; first *= 2) {
                for (Tile second = first * 2; second <= 131072; second *= 2) {
                    const Triple a = perceived(tileColour(first, false), vision);
                    const Triple b = perceived(tileColour(second, false), vision);
                    const double distance = std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
                    QVERIFY2(distance >= (second == first * 2 ? 25 : 10),
                             qPrintable(QString("%1 and %2: %3").arg(first).arg(second).arg(distance)));
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(ColoursTest)
#include "ColoursTest.moc"
